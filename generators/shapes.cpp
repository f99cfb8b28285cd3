#include "generators/shapes.hpp"

#include <algorithm>

namespace cpkit {

Cell random_cell(Random& random, Size size) { return size.cell_at(random.below(size.cells())); }

void sprinkle(Random& random, Grid& grid, char from, char to, int percent) {
    // Each draw serves eight cells, a byte apiece. The choice is arithmetic, since no processor
    // could predict a branch on it.
    const auto threshold = static_cast<std::uint64_t>(percent) * 256 / 100;
    for (std::span<char> rest = grid.editable_cells(); !rest.empty();) {
        const std::span<char> eight = rest.first(std::min<std::size_t>(8, rest.size()));
        std::uint64_t bits = random.bits();
        for (char& cell : eight) {
            const int chosen =
                static_cast<int>((bits & 0xFFU) < threshold) & static_cast<int>(cell == from);
            cell = static_cast<char>(cell + chosen * (to - from));
            bits >>= 8U;
        }
        rest = rest.subspan(eight.size());
    }
}

Grid with_random_ends(Random& random, Grid grid, char start, char goal) {
    const Size size = grid.size();
    const int from = random.below(size.cells());
    const int to = (from + random.between(1, size.cells() - 1)) % size.cells();
    grid[size.cell_at(from)] = start;
    grid[size.cell_at(to)] = goal;
    return grid;
}

Grid with_corner_ends(Random& random, Grid grid, char start, char goal) {
    grid[{0, 0}] = start;
    grid[grid.size().last_cell()] = goal;
    return reflected_at_random(random, std::move(grid));
}

Grid reflected_at_random(Random& random, Grid grid) {
    if (random.chance(50)) grid = grid.mirrored();
    if (random.chance(50)) grid = grid.transposed().mirrored().transposed();
    return grid;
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
