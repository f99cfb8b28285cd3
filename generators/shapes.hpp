#pragma once

#include "generators/random.hpp"
#include "problems/common/grid.hpp"

/// Grid shapes that any problem can dress in its own symbols.
namespace cpkit {

struct Ground {
    char floor;
    char wall;
};

Cell random_cell(Random& random, Size size);

/// Turns about `percent` of the cells that hold `from` into `to`.
void sprinkle(Random& random, Grid& grid, char from, char to, int percent);

/// Puts `start` and `goal` on two different cells.
Grid with_random_ends(Random& random, Grid grid, char start, char goal);

/// Puts them in opposite corners, any way round.
Grid with_corner_ends(Random& random, Grid grid, char start, char goal);

/// One of the grid's four reflections.
Grid reflected_at_random(Random& random, Grid grid);

/// Passages with exactly one route between any two cells. The cells in even rows and columns are
/// all floor.
Grid carved_maze(Random& random, Size size, Ground ground);

}  // namespace cpkit
