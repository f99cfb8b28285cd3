#pragma once

#include <vector>

#include "checker/problem/recipe.hpp"
#include "problems/maze/model/rules.hpp"

namespace cpkit::maze {

const std::vector<Family>& families();

/// Always a valid input. Throws UsageError if the recipe asks for another size or several cases.
Maze generate_maze(const Recipe& recipe);

}  // namespace cpkit::maze
