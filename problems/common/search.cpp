#include "problems/common/search.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace cpkit {
namespace {

class Search {
  public:
    Search(const StateSpace& space, const SearchRules& rules, const SearchOptions& options)
        : space_(space), rules_(rules), options_(options) {}

    SearchTrace run() && {
        for (const State start : space_.starts) offer(start, 0, {start});
        while (!queue_.empty() && !finished_) {
            const Visit here = take();
            tracing_ = trace_.steps.size() < options_.steps_to_trace;
            if (tracing_) trace_.steps.push_back({here});
            expand(here);
            if (tracing_) trace_.steps.back().queue.assign(queue_.begin(), queue_.end());
        }
        if (trace_.time) trace_route();
        return std::move(trace_);
    }

  private:
    using Mark = SearchTrace::Mark;

    Mark& mark_of(State state) {
        if (table_ == nullptr || state.layer != layer_) {
            layer_ = state.layer;
            table_ = &trace_.tables[space_.table_of(layer_)];
            table_->resize(static_cast<std::size_t>(space_.size.cells()));
        }
        return (*table_)[space_.size.index_of(state.cell)];
    }

    bool admits(const Mark& mark, State state, int time) const {
        if (!mark.visit) return true;
        const bool improves =
            rules_.marking != Marking::on_push && rules_.marking != Marking::on_pop;
        return time < mark.visit->time &&
               (improves || (rules_.finish == Finish::drained && space_.is_goal(state)));
    }

    bool is_heap() const {
        return rules_.queue == QueueKind::earliest_first || rules_.queue == QueueKind::latest_first;
    }

    void push(const Visit& visit, int cost) {
        if (is_heap()) {
            const int sign = rules_.queue == QueueKind::earliest_first ? 1 : -1;
            const auto is_before = [&](const Visit& other) {
                return sign * other.time <= sign * visit.time;
            };
            queue_.insert(std::partition_point(queue_.begin(), queue_.end(), is_before), visit);
        } else if (rules_.queue == QueueKind::stack ||
                   (rules_.queue == QueueKind::cheap_to_front && cost == space_.least_cost)) {
            queue_.push_front(visit);
        } else {
            queue_.push_back(visit);
        }
        if (tracing_) trace_.steps.back().pushed.push_back(visit);
    }

    Visit take() {
        if (is_heap() && options_.break_tie) {
            const auto is_later = [&](const Visit& other) { return other.time != queue_[0].time; };
            const auto ties = static_cast<std::size_t>(
                std::find_if(queue_.begin(), queue_.end(), is_later) - queue_.begin());
            const auto chosen = queue_.begin() + static_cast<std::ptrdiff_t>(
                                                     ties > 1 ? options_.break_tie(ties) : 0);
            std::rotate(queue_.begin(), chosen, chosen + 1);
        }
        const Visit visit = queue_.front();
        queue_.pop_front();
        ++trace_.pops;
        return visit;
    }

    void finish(State goal, int time) {
        finished_ = rules_.finish != Finish::drained;
        if (trace_.time && *trace_.time <= time) return;
        trace_.time = time;
        goal_ = goal;
    }

    void offer(State from, int time, Move move) {
        if (const Mark& mark = mark_of(move.to);
            !move.ignores_marks && mark.visit && !admits(mark, move.to, time)) {
            if (tracing_ && (mark.visit->state.layer != move.to.layer || time < mark.visit->time))
                trace_.steps.back().refused.push_back({move.to, time, from});
            return;
        }
        time -= move.cost;
        if (space_.on_move) space_.on_move(from, move);
        const Visit visit{move.to, time + move.cost, from};
        const bool ends = rules_.finish == Finish::goal_pushed && space_.is_goal(move.to);
        Mark& mark = mark_of(move.to);
        if (ends || (rules_.marking != Marking::on_pop && !move.leaves_no_mark)) mark.visit = visit;
        if (ends) finish(move.to, visit.time);
        if (!std::exchange(mark.queued, true) || rules_.marking != Marking::improve_unless_queued)
            push(visit, move.cost);
    }

    void expand(const Visit& here) {
        if (const int wait = space_.wait_at ? space_.wait_at(here.state) : 0; wait > 0) {
            push({here.state, here.time + wait, here.from}, wait);
            return;
        }
        Mark& mark = mark_of(here.state);
        mark.queued = false;
        if (rules_.marking == Marking::on_pop) {
            if (!admits(mark, here.state, here.time) && here.from != here.state) return;
            mark.visit = here;
        }
        const int best = mark.visit.value_or(here).time;
        if (rules_.marking == Marking::improve_skipping_stale && here.time > best) return;
        if (space_.is_goal(here.state)) {
            finish(here.state, rules_.finish == Finish::goal_popped ? here.time : best);
            return;
        }
        const bool from_table = rules_.marking == Marking::improve_from_table ||
                                rules_.marking == Marking::improve_unless_queued;
        for (const Move& move : space_.moves(here.state)) {
            if (!finished_) offer(here.state, (from_table ? best : here.time) + move.cost, move);
        }
    }

    /// A wrong search's parents may run in a circle, hence the bound.
    void trace_route() {
        std::vector<Visit>& route = trace_.route;
        for (std::optional<Visit> at = mark_of(goal_).visit; at && std::ssize(route) <= trace_.pops;
             at = mark_of(at->from).visit) {
            route.push_back(*at);
            if (at->from == at->state) break;
        }
        std::reverse(route.begin(), route.end());
    }

    const StateSpace& space_;
    const SearchRules& rules_;
    const SearchOptions& options_;
    std::deque<Visit> queue_;
    SearchTrace trace_;
    State goal_;
    // The table last used, since most moves stay in their layer.
    int layer_ = 0;
    std::vector<Mark>* table_ = nullptr;
    bool tracing_ = false;
    bool finished_ = false;
};

}  // namespace

std::optional<Visit> SearchTrace::mark_at(int table, std::size_t cell) const {
    return tables.contains(table) ? tables.at(table)[cell].visit : std::nullopt;
}

std::vector<Visit> SearchTrace::marks() const {
    std::vector<Visit> all;
    for (const auto& table : tables) {
        for (const Mark& mark : table.second) {
            if (mark.visit) all.push_back(*mark.visit);
        }
    }
    return all;
}

std::vector<Cell> cells_of(const std::vector<Visit>& visits) {
    std::vector<Cell> cells;
    cells.reserve(visits.size());
    for (const Visit& visit : visits) cells.push_back(visit.state.cell);
    return cells;
}

SearchTrace search(const StateSpace& space, const SearchRules& rules,
                   const SearchOptions& options) {
    return Search(space, rules, options).run();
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
