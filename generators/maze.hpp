#pragma once

#include <map>
#include <vector>

#include "checker/problem/recipe.hpp"
#include "problems/maze/model/rules.hpp"

namespace cpkit::maze {

const std::vector<Family>& families();

/// Every maze in which only its path is open, by the number of cells in the path.
using PathsByLength = std::map<int, std::vector<Maze>>;
const PathsByLength& bare_paths();

/// Always a valid input. Throws UsageError if the recipe asks for another size or several cases.
Maze generate_maze(const Recipe& recipe);

}  // namespace cpkit::maze
