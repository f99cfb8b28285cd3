#include "problems/maze/model/rules.hpp"

#include <array>
#include <bit>

namespace cpkit::maze {

Path shortest_path(Maze maze) {
    std::array<CellSet, maze_size.rows * maze_size.cols + 1> waves;
    waves[0] = maze.open & entrance_bit;
    std::size_t last = 0;
    for (CellSet unseen = maze.open; (waves[last] & exit_bit) == 0; ++last) {
        if (waves[last] == 0) return {};
        unseen &= ~waves[last];
        waves[last + 1] = neighbours(waves[last]) & unseen;
    }

    // Any neighbour in the wave before lies on a shortest path, so two of them make a tie.
    Path path{std::vector<Cell>(last + 1, exit_cell), true};
    for (std::size_t step = last; step > 0; --step) {
        const CellSet ways_back = neighbours(bit_of(path.cells[step])) & waves[step - 1];
        path.unique = path.unique && std::has_single_bit(ways_back);
        path.cells[step - 1] = maze_size.cell_at(std::countr_zero(ways_back));
    }
    return path;
}

Terrain terrain_of(Maze maze) {
    Terrain terrain{maze_size, {}, entrance, exit_cell};
    for (int index = 0; index < maze_size.cells(); ++index) {
        terrain.costs.push_back(maze.is_open(maze_size.cell_at(index)) ? 1 : 0);
    }
    return terrain;
}

}  // namespace cpkit::maze
