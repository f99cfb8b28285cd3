#pragma once

#include <vector>

#include "checker/problem/recipe.hpp"

namespace cpkit::rescue {

const std::vector<Family>& families();

/// Throws UsageError if the recipe asks for more than the statement allows.
std::vector<Grid> generate_grids(const Recipe& recipe);

}  // namespace cpkit::rescue
