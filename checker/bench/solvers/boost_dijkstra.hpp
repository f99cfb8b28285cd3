#pragma once

#include <string>
#include <vector>

namespace cpkit::session {

/// Rescue by Boost.Graph: builds the graph, then runs Dijkstra over all of it. -1 is Impossible.
int boost_least_time(const std::vector<std::string>& grid, int start_row, int start_col);

}  // namespace cpkit::session
