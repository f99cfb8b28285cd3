#include "generators/shapes.hpp"
#include "problems/rescue/model/mistakes.hpp"
#include "problems/rescue/model/teaching.hpp"

// The lesson's text states these methods and sizes.
namespace cpkit::rescue {
namespace {

double percent_wrong(int side, int guard_percent) {
    constexpr int wall_percent = 20;
    constexpr int grids = 500;
    Random random(1);
    int wrong = 0;
    for (int solvable = 0; solvable < grids;) {
        Grid grid({side, side}, road);
        sprinkle(random, grid, road, wall, wall_percent);
        sprinkle(random, grid, road, guard, guard_percent * 100 / (100 - wall_percent));
        grid[random_cell(random, grid.size())] = knight;
        grid[random_cell(random, grid.size())] = princess;
        if (grid.count(knight) == 0) continue;
        const Answer truth = least_time(grid);
        if (!truth) continue;
        ++solvable;
        if (search(terrain_of(grid), plain_bfs).time != truth) ++wrong;
    }
    return 100.0 * wrong / grids;
}

Dataset odds() {
    constexpr std::array sides{3, 5, 10, 20, 50};
    Dataset dataset{"odds", {}, {}};
    for (const int side : sides) dataset.columns.push_back(std::to_string(side));
    for (const int guards : {4, 20, 40, 72}) {
        Dataset::Row& row =
            dataset.rows.emplace_back(Dataset::Row{std::to_string(guards) + "%", {}});
        for (const int side : sides) row.values.push_back(percent_wrong(side, guards));
    }
    return dataset;
}

Dataset pops() {
    constexpr Size size{80, 80};
    const Grid open = with_ends(Grid(size, road), {0, 0}, size.last_cell());
    const std::array grids{open, generate_grid({"waves", size})};
    const auto row = [&](const char* label, const TerrainRules& rules) {
        Dataset::Row counts{label, {}};
        for (const Grid& grid : grids)
            counts.values.push_back(static_cast<double>(search(terrain_of(grid), rules).pops));
        return counts;
    };
    return {
        "pops",
        {"open", "waves"},
        {row("heap", {}),
         row("spfa", {QueueKind::fifo, Marking::improve_unless_queued, Finish::drained}),
         row("deque", {QueueKind::cheap_to_front, Marking::improve_from_table, Finish::drained})}};
}

}  // namespace

std::vector<Dataset> RescueTeaching::datasets() const { return {odds(), pops()}; }

}  // namespace cpkit::rescue
