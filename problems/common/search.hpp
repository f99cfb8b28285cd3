#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "problems/common/grid.hpp"

/// One grid search whose every design choice is a setting, the wrong ones included. It stands in
/// for the programs that learners write, in traces and in diagnosis. It is not built for speed.
namespace cpkit {

struct Terrain {
    Size size;
    std::vector<int> costs;  ///< Of entering each cell, row by row; 0 is a wall.
    Cell start;
    Cell goal;

    int cost(Cell cell) const { return size.holds(cell) ? costs[size.index_of(cell)] : 0; }
    /// The time at which a walk along `route` ends.
    int time_along(const std::vector<Cell>& route) const;
};

using NeighbourOrder = std::array<Cell, 4>;

/// All 24, starting with right-down-left-up.
const std::vector<NeighbourOrder>& all_neighbour_orders();
/// "right-down-left-up".
std::string to_text(const NeighbourOrder& order);

enum class QueueKind {
    fifo,
    stack,
    earliest_first,
    latest_first,
    cheap_to_front,  ///< A deque: cost 1 goes to the front, anything more to the back.
};

enum class Marking {
    on_push,
    on_pop,
    // The rest queue a cell again whenever its time improves.
    improve_from_table,     ///< Neighbours are timed from the cell's best time so far.
    improve_unless_queued,  ///< The same, but a cell is never in the queue twice.
    improve_from_entry,     ///< Neighbours are timed from the popped entry.
    improve_skipping_stale,
};

enum class Finish {
    goal_popped,        ///< Answers with the popped entry's time.
    goal_popped_table,  ///< Answers with the goal's best time so far.
    goal_pushed,
    drained,  ///< Never marks the goal; answers with its best arrival.
};

/// When a cell's cost beyond 1 is paid. With all but the first it is then gone for every route.
enum class Toll { on_entry, when_first_seen, by_waiting_beside, by_waiting_on };

struct SearchRules {
    QueueKind queue = QueueKind::earliest_first;
    Marking marking = Marking::on_push;
    Finish finish = Finish::goal_popped;
    Toll toll = Toll::on_entry;
    NeighbourOrder order = four_steps;
    bool from_goal = false;
};

struct QueueEntry {
    Cell cell;
    int time = 0;
    Cell from{};
};

/// One turn of the main loop.
struct SearchStep {
    QueueEntry popped;
    std::vector<QueueEntry> pushed;
    std::vector<QueueEntry> queue;  ///< Afterwards, next to leave first.
};

struct SearchOptions {
    std::size_t steps_to_trace = 0;
    /// Picks one of `count` entries with equal times. By default the oldest leaves first.
    std::function<std::size_t(std::size_t count)> break_tie{};
};

struct SearchResult {
    std::optional<int> time;                ///< Nothing if the goal was not reached.
    std::vector<std::optional<int>> times;  ///< What each cell was given, row by row.
    std::vector<Cell> route;                ///< By parents, from where the search began.
    std::vector<SearchStep> steps;
    std::int64_t pops = 0;
};

SearchResult search(const Terrain& terrain, const SearchRules& rules,
                    const SearchOptions& options = {});

/// Whether some way of breaking a heap's ties makes `succeeds` true: libraries differ in how they
/// do it. Nothing if there were too many ways to try.
std::optional<bool> with_some_ties(const std::function<bool(const SearchOptions&)>& succeeds);

/// Whether the search gives `time`, with some ties.
std::optional<bool> can_answer(const Terrain& terrain, const SearchRules& rules,
                               std::optional<int> time);

}  // namespace cpkit
