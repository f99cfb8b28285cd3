#include "generators/shapes.hpp"

#include <algorithm>

namespace cpkit {

Cell random_cell(Random& random, Size size) { return size.cell_at(random.below(size.cells())); }

void sprinkle(Random& random, Grid& grid, char from, char to, int percent) {
    // Each draw serves eight cells, a byte apiece.
    const auto threshold = static_cast<std::uint64_t>(percent) * 256 / 100;
    std::string cells = grid.cells();
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < cells.size(); ++i, bits >>= 8U) {
        if (i % 8 == 0) bits = random.bits();
        const bool chosen = (bits & 0xFFU) < threshold && cells[i] == from;
        cells[i] = chosen ? to : cells[i];
    }
    grid = {grid.size(), std::move(cells)};
}

Grid reflected_at_random(Random& random, Grid grid) {
    if (random.chance(50)) grid = grid.mirrored();
    if (random.chance(50)) grid = grid.transposed().mirrored().transposed();
    return grid;
}

std::vector<Cell> serpentine_route(Size size) {
    std::vector<Cell> route;
    for (int row = 0; row < size.rows; row += 2) {
        for (int i = 0; i < size.cols; ++i) {
            route.push_back({row, row % 4 == 0 ? i : size.cols - 1 - i});
        }
        if (row + 1 < size.rows) route.push_back(route.back() + step_down);
    }
    return route;
}

Grid carved_maze(Random& random, Size size, Ground ground) {
    Grid grid(size, ground.wall);
    grid[{0, 0}] = ground.floor;
    std::vector<Cell> trail{{0, 0}};
    while (!trail.empty()) {
        const Cell here = trail.back();
        auto steps = four_steps;
        random.shuffle(steps);
        const auto* const step = std::find_if(steps.begin(), steps.end(), [&](Cell way) {
            return size.holds(here + way + way) && grid[here + way + way] == ground.wall;
        });
        if (step == steps.end()) {
            trail.pop_back();
            continue;
        }
        trail.push_back(here + *step + *step);
        grid[here + *step] = ground.floor;
        grid[trail.back()] = ground.floor;
    }
    return grid;
}

}  // namespace cpkit
