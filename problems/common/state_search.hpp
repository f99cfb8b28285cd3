#pragma once

#include <map>

#include "problems/common/search.hpp"

/// A search over states that are more than a cell, or over moves that are more than four steps.
/// Like the one over cells, it stands in for learners' programs and is not built for speed.
namespace cpkit {

struct State {
    Cell cell;
    int layer = 0;  ///< All that the state holds besides its cell.
};

struct Move {
    State to;
    int cost = 1;
    bool ignores_marks = false;  ///< For a turn spent standing still.
};

struct StateSpace {
    Size size;
    std::vector<State> starts;
    /// In the order in which they are tried.
    std::function<std::vector<Move>(State)> moves;
    std::function<bool(State)> is_goal;
    /// Layers with the same result share one table of marks.
    std::function<int(int layer)> table_of = [](int layer) { return layer; };
    /// For the wrong searches that change the grid.
    std::function<void(State)> on_push{};
};

struct StateRules {
    /// fifo; earliest_first; or cheap_to_front, where cheap means a cost of 0.
    QueueKind queue = QueueKind::fifo;
    /// on_push, on_pop, improve_from_table or improve_from_entry.
    Marking marking = Marking::on_push;
    Finish finish = Finish::goal_popped;
};

struct Visit {
    State state;
    int time = 0;
};

struct StateTrace {
    struct Step {
        Visit popped;
        std::vector<Visit> pushed{};
        /// Moves that were new or better, but were turned away by a mark.
        std::vector<Visit> refused{};
        std::vector<Visit> queue{};
    };

    std::optional<int> time;
    std::vector<Visit> route;
    /// The visit that holds each mark, by its table and its cell's index.
    std::map<std::pair<int, std::size_t>, Visit> marks;
    std::vector<Step> steps;
};

StateTrace search(const StateSpace& space, const StateRules& rules,
                  const SearchOptions& options = {});

}  // namespace cpkit
