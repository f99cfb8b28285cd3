#pragma once

#include "checker/puzzle/rules.hpp"

namespace cpkit::keys {

const std::vector<Family>& families();

/// Throws UsageError if the recipe asks for more than the statement allows.
std::vector<Puzzle> generate_puzzles(const Recipe& recipe);

}  // namespace cpkit::keys
