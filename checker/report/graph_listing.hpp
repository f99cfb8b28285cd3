#pragma once

#include "checker/problem/document.hpp"

namespace cpkit {

/// A graph for the terminal: a forest as an outline, and any other as each vertex's neighbours.
/// Notes stand in square brackets, and edges' labels in round ones.
Listing graph_listing(const GraphPicture& graph, int width);

}  // namespace cpkit
