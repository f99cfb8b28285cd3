#include "problems/common/search.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "checker/base/text.hpp"

namespace cpkit {
namespace {

class Search {
  public:
    Search(Terrain terrain, const SearchRules& rules, const SearchOptions& options)
        : terrain_(std::move(terrain)),
          rules_(rules),
          options_(options),
          cells_(terrain_.costs.size()) {
        if (rules.from_goal) std::swap(terrain_.start, terrain_.goal);
    }

    SearchResult run() && {
        offer({terrain_.start, 0, terrain_.start}, 1);
        while (!queue_.empty() && !finished_) {
            const QueueEntry entry = take();
            tracing_ = result_.steps.size() < options_.steps_to_trace;
            if (tracing_) result_.steps.push_back({entry, {}, {}});
            visit(entry);
            if (tracing_) result_.steps.back().queue.assign(queue_.begin(), queue_.end());
        }
        result_.times.reserve(cells_.size());
        for (const CellState& cell : cells_) result_.times.push_back(cell.time);
        if (result_.time) trace_route();
        return std::move(result_);
    }

  private:
    struct CellState {
        std::optional<int> time;
        Cell parent;
        bool queued = false;
    };

    CellState& state(Cell cell) { return cells_[terrain_.size.index_of(cell)]; }
    bool sorted() const {
        return rules_.queue == QueueKind::earliest_first || rules_.queue == QueueKind::latest_first;
    }

    void push(const QueueEntry& entry, int cost) {
        auto place = queue_.end();
        if (rules_.queue == QueueKind::stack ||
            (rules_.queue == QueueKind::cheap_to_front && cost == 1)) {
            place = queue_.begin();
        }
        if (sorted()) {
            const int sign = rules_.queue == QueueKind::earliest_first ? 1 : -1;
            place = std::partition_point(queue_.begin(), place, [&](const QueueEntry& other) {
                return sign * other.time <= sign * entry.time;
            });
        }
        queue_.insert(place, entry);
        state(entry.cell).queued = true;
        if (tracing_) result_.steps.back().pushed.push_back(entry);
    }

    QueueEntry take() {
        auto chosen = queue_.begin();
        if (sorted() && options_.break_tie) {
            const auto later = std::find_if(chosen, queue_.end(), [&](const QueueEntry& other) {
                return other.time != queue_.front().time;
            });
            const auto ties = static_cast<std::size_t>(later - chosen);
            if (ties > 1) chosen += static_cast<std::ptrdiff_t>(options_.break_tie(ties));
        }
        const QueueEntry entry = *chosen;
        queue_.erase(chosen);
        state(entry.cell).queued = false;
        ++result_.pops;
        return entry;
    }

    void record(const QueueEntry& entry) {
        state(entry.cell).time = entry.time;
        state(entry.cell).parent = entry.from;
    }

    bool may_enter(Cell cell, int time) {
        const std::optional<int> known = state(cell).time;
        const bool marks = rules_.marking == Marking::on_push || rules_.marking == Marking::on_pop;
        const bool open_goal = rules_.finish == Finish::drained && cell == terrain_.goal;
        return !known || ((!marks || open_goal) && time < *known);
    }

    void offer(const QueueEntry& entry, int cost) {
        if (rules_.marking != Marking::on_pop) record(entry);
        if (rules_.finish == Finish::goal_pushed && entry.cell == terrain_.goal) {
            record(entry);
            finish(entry.time);
        }
        if (rules_.marking != Marking::improve_unless_queued || !state(entry.cell).queued) {
            push(entry, cost);
        }
    }

    void finish(int time) {
        result_.time = time;
        finished_ = rules_.finish != Finish::drained;
    }

    /// Makes the cell cost 1 from now on, and returns how much more it did cost.
    int take_toll(Cell cell) {
        return std::exchange(terrain_.costs[terrain_.size.index_of(cell)], 1) - 1;
    }

    void visit(const QueueEntry& entry) {
        if (rules_.toll == Toll::by_waiting_on && terrain_.cost(entry.cell) > 1) {
            push({entry.cell, entry.time + take_toll(entry.cell), entry.from}, 1);
            return;
        }
        if (rules_.marking == Marking::on_pop) {
            if (!may_enter(entry.cell, entry.time) && entry.from != entry.cell) return;
            record(entry);
        }
        const int best = state(entry.cell).time.value_or(entry.time);
        if (rules_.marking == Marking::improve_skipping_stale && entry.time > best) return;
        if (entry.cell == terrain_.goal) {
            finish(rules_.finish == Finish::goal_popped ? entry.time : best);
            return;
        }
        const bool from_table = rules_.marking == Marking::improve_from_table ||
                                rules_.marking == Marking::improve_unless_queued;
        for (const Cell step : rules_.order) {
            if (!finished_) try_step(entry.cell, from_table ? best : entry.time, step);
        }
    }

    void try_step(Cell from, int time, Cell step) {
        const Cell next = from + step;
        int cost = terrain_.cost(next);
        if (cost == 0) return;
        if (rules_.toll == Toll::by_waiting_on) cost = 1;
        if (!may_enter(next, time + cost)) return;
        const int toll = cost > 1 && rules_.toll != Toll::on_entry ? take_toll(next) : 0;
        if (toll > 0 && rules_.toll == Toll::by_waiting_beside) {
            push({from, time + toll, from}, 1);
        } else if (toll > 0 && rules_.marking == Marking::on_push) {
            push({next, time + cost, from}, cost);  // Erasing the toll stands in for the mark.
        } else {
            offer({next, time + cost, from}, cost);
        }
    }

    /// A wrong search's parents may run in a circle, hence the bound.
    void trace_route() {
        std::vector<Cell>& route = result_.route;
        route.push_back(terrain_.goal);
        while (route.back() != terrain_.start && route.size() < cells_.size()) {
            route.push_back(state(route.back()).parent);
        }
        std::reverse(route.begin(), route.end());
    }

    Terrain terrain_;
    const SearchRules& rules_;
    const SearchOptions& options_;
    std::vector<CellState> cells_;
    std::deque<QueueEntry> queue_;
    SearchResult result_;
    bool tracing_ = false;
    bool finished_ = false;
};

}  // namespace

int Terrain::time_along(const std::vector<Cell>& route) const {
    int time = 0;
    for (std::size_t i = 1; i < route.size(); ++i) time += cost(route[i]);
    return time;
}

const std::vector<NeighbourOrder>& all_neighbour_orders() {
    static const std::vector<NeighbourOrder> orders = [] {
        std::vector<NeighbourOrder> all;
        std::array<std::size_t, 4> pick{0, 1, 2, 3};
        do {
            all.push_back({four_steps[pick[0]], four_steps[pick[1]], four_steps[pick[2]],
                           four_steps[pick[3]]});
        } while (std::next_permutation(pick.begin(), pick.end()));
        return all;
    }();
    return orders;
}

std::string to_text(const NeighbourOrder& order) {
    constexpr std::array<const char*, 4> names{"right", "down", "left", "up"};
    std::vector<std::string> words;
    for (const Cell step : order) {
        const auto index =
            std::find(four_steps.begin(), four_steps.end(), step) - four_steps.begin();
        words.emplace_back(names[static_cast<std::size_t>(index)]);
    }
    return join(words, "-");
}

SearchResult search(const Terrain& terrain, const SearchRules& rules,
                    const SearchOptions& options) {
    return Search(terrain, rules, options).run();
}

std::optional<bool> can_answer(const Terrain& terrain, const SearchRules& rules,
                               std::optional<int> time) {
    return with_some_ties(
        [&](const SearchOptions& options) { return search(terrain, rules, options).time == time; });
}

std::optional<bool> with_some_ties(const std::function<bool(const SearchOptions&)>& succeeds) {
    constexpr int most_attempts = 300;
    // An odometer over the ties met: each wheel holds the choice made and the number of choices.
    std::vector<std::pair<std::size_t, std::size_t>> wheels;
    std::size_t depth = 0;
    const SearchOptions options{.break_tie = [&](std::size_t count) {
        if (depth == wheels.size()) wheels.emplace_back(0, count);
        return wheels[depth++].first;
    }};
    for (int attempt = 0; attempt < most_attempts; ++attempt, depth = 0) {
        if (succeeds(options)) return true;
        while (!wheels.empty() && ++wheels.back().first == wheels.back().second) wheels.pop_back();
        if (wheels.empty()) return false;
    }
    return std::nullopt;
}

}  // namespace cpkit
