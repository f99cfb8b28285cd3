#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "problems/common/grid.hpp"

namespace cpkit {

/// One search whose every design choice is a setting, the wrong ones included. It stands in for the
/// programs that learners write, in traces and in diagnosis.

enum class QueueKind {
    fifo,
    stack,
    earliest_first,
    latest_first,
    cheap_to_front,  ///< A deque: moves of the space's least cost go to the front.
};

enum class Marking {
    on_push,
    on_pop,
    // The rest queue a state again whenever its time improves.
    improve_from_table,     ///< Neighbours are timed from the state's best time so far.
    improve_unless_queued,  ///< The same, but a state is never in the queue twice.
    improve_from_entry,     ///< Neighbours are timed from the popped entry.
    improve_skipping_stale,
};

enum class Finish {
    goal_popped,        ///< Answers with the popped entry's time.
    goal_popped_table,  ///< Answers with the goal's best time so far.
    goal_pushed,
    drained,  ///< Never shuts the goal; answers with its best arrival.
};

struct SearchRules {
    QueueKind queue = QueueKind::fifo;
    Marking marking = Marking::on_push;
    Finish finish = Finish::goal_popped;
};

struct State {
    Cell cell;
    int layer = 0;  ///< All that the state holds besides its cell.

    friend bool operator==(State, State) = default;
};

struct Move {
    State to;
    int cost = 1;
    bool ignores_marks = false;  ///< For a turn spent standing still.
    bool leaves_no_mark = false;
};

struct StateSpace {
    Size size;
    std::vector<State> starts;
    /// In the order in which they are tried.
    std::function<std::vector<Move>(State)> moves;
    std::function<bool(State)> is_goal;
    /// Layers with the same result share one table of marks.
    std::function<int(int layer)> table_of = [](int layer) { return layer; };
    int least_cost = 0;
    // These two are for the wrong searches that change the grid as they go.
    /// Hears of each move that the marks allow, and may alter it.
    std::function<void(State from, Move&)> on_move{};
    /// How long a popped state must wait. If at all, it goes back into the queue.
    std::function<int(State)> wait_at{};
};

struct Visit {
    State state;
    int time = 0;
    State from{};  ///< Itself, at a start.
};

struct SearchTrace {
    /// One turn of the main loop.
    struct Step {
        Visit popped;
        std::vector<Visit> pushed{};
        std::vector<Visit> refused{};  ///< New or better, but turned away by a mark.
        std::vector<Visit> queue{};    ///< Afterwards, next to leave first.
    };
    struct Mark {
        std::optional<Visit> visit;
        bool queued = false;
    };

    std::optional<int> time;                  ///< Nothing if the goal was not reached.
    std::vector<Visit> route;                 ///< By the marks' parents, from a start.
    std::map<int, std::vector<Mark>> tables;  ///< Each has a mark for every cell.
    std::vector<Step> steps;
    std::int64_t pops = 0;

    std::optional<Visit> mark_at(int table, std::size_t cell) const;
    std::vector<Visit> marks() const;
};

std::vector<Cell> cells_of(const std::vector<Visit>& visits);

struct SearchOptions {
    std::size_t steps_to_trace = 0;
    /// Picks one of `count` entries with equal times. By default the oldest leaves first.
    std::function<std::size_t(std::size_t count)> break_tie{};
};

SearchTrace search(const StateSpace& space, const SearchRules& rules,
                   const SearchOptions& options = {});

/// Whether some way of breaking a heap's ties makes `succeeds` true: libraries differ in how they
/// do it. Nothing if there were too many ways to try.
std::optional<bool> with_some_ties(const std::function<bool(const SearchOptions&)>& succeeds);

}  // namespace cpkit
