#pragma once

#include "checker/problem/problem.hpp"
#include "problems/maze/model/rules.hpp"

namespace cpkit::maze {

/// Walks the printed path and names its first wrong step. Any shortest path is right.
std::optional<Fault> replay(Maze maze, std::string_view output);

}  // namespace cpkit::maze
