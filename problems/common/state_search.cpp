#include "problems/common/state_search.hpp"

#include <algorithm>
#include <deque>

namespace cpkit {
namespace {

class StateSearch {
  public:
    StateSearch(const StateSpace& space, const StateRules& rules, const SearchOptions& options)
        : space_(space), rules_(rules), options_(options) {}

    StateTrace run() && {
        for (const State start : space_.starts) offer({start, 1}, 0, std::nullopt);
        while (!queue_.empty() && !finished_) {
            const std::size_t entry = take();
            tracing_ = trace_.steps.size() < options_.steps_to_trace;
            if (tracing_) trace_.steps.push_back({entries_[entry].visit});
            expand(entry);
            for (std::size_t i = 0; tracing_ && i < queue_.size(); ++i) {
                trace_.steps.back().queue.push_back(entries_[queue_[i]].visit);
            }
        }
        for (std::optional<std::size_t> at = goal_; at; at = entries_[*at].parent)
            trace_.route.push_back(entries_[*at].visit);
        std::reverse(trace_.route.begin(), trace_.route.end());
        return std::move(trace_);
    }

  private:
    struct Entry {
        Visit visit;
        std::optional<std::size_t> parent;
    };

    std::pair<int, std::size_t> key_of(State state) const {
        return {space_.table_of(state.layer), space_.size.index_of(state.cell)};
    }
    int time_of(std::size_t entry) const { return entries_[entry].visit.time; }
    bool improves() const {
        return rules_.marking != Marking::on_push && rules_.marking != Marking::on_pop;
    }

    std::size_t take() {
        auto chosen = queue_.begin();
        if (rules_.queue == QueueKind::earliest_first && options_.break_tie) {
            const auto later = std::find_if(chosen, queue_.end(), [&](std::size_t other) {
                return time_of(other) != time_of(queue_.front());
            });
            if (later - chosen > 1)
                chosen += static_cast<std::ptrdiff_t>(
                    options_.break_tie(static_cast<std::size_t>(later - chosen)));
        }
        const std::size_t entry = *chosen;
        queue_.erase(chosen);
        return entry;
    }

    void finish(std::size_t entry, int time) {
        finished_ = rules_.finish != Finish::drained;
        if (trace_.time && *trace_.time <= time) return;
        trace_.time = time;
        goal_ = entry;
    }

    void offer(const Move& move, int time, std::optional<std::size_t> parent) {
        const Visit visit{move.to, time};
        const auto mark = trace_.marks.find(key_of(visit.state));
        if (mark != trace_.marks.end() && !move.ignores_marks &&
            !(improves() && time < mark->second.time)) {
            const bool is_loss =
                mark->second.state.layer != visit.state.layer || time < mark->second.time;
            if (tracing_ && is_loss) trace_.steps.back().refused.push_back(visit);
            return;
        }
        if (rules_.marking != Marking::on_pop) trace_.marks[key_of(visit.state)] = visit;
        if (space_.on_push) space_.on_push(visit.state);
        if (tracing_) trace_.steps.back().pushed.push_back(visit);
        entries_.push_back({visit, parent});

        auto place = rules_.queue == QueueKind::cheap_to_front && move.cost == 0 ? queue_.begin()
                                                                                 : queue_.end();
        if (rules_.queue == QueueKind::earliest_first) {
            place = std::partition_point(queue_.begin(), place,
                                         [&](std::size_t other) { return time_of(other) <= time; });
        }
        queue_.insert(place, entries_.size() - 1);
        if (rules_.finish == Finish::goal_pushed && space_.is_goal(visit.state))
            finish(entries_.size() - 1, time);
    }

    void expand(std::size_t entry) {
        const Visit here = entries_[entry].visit;
        if (rules_.marking == Marking::on_pop &&
            !trace_.marks.emplace(key_of(here.state), here).second)
            return;
        const int best = trace_.marks.at(key_of(here.state)).time;
        if (space_.is_goal(here.state)) {
            finish(entry, rules_.finish == Finish::goal_popped_table ? best : here.time);
            return;
        }
        const int time = rules_.marking == Marking::improve_from_table ? best : here.time;
        for (const Move& move : space_.moves(here.state)) {
            if (!finished_) offer(move, time + move.cost, entry);
        }
    }

    const StateSpace& space_;
    const StateRules& rules_;
    const SearchOptions& options_;
    std::vector<Entry> entries_;
    std::deque<std::size_t> queue_;
    std::optional<std::size_t> goal_;
    StateTrace trace_;
    bool tracing_ = false;
    bool finished_ = false;
};

}  // namespace

StateTrace search(const StateSpace& space, const StateRules& rules, const SearchOptions& options) {
    return StateSearch(space, rules, options).run();
}

}  // namespace cpkit
