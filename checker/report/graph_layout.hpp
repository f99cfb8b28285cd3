#pragma once

#include <optional>

#include "checker/problem/document.hpp"

/// Where a small graph's vertices go. The same graph always gets the same places.
namespace cpkit {

struct Point {
    double x = 0;
    double y = 0;
};

/// A graph with no cycle, whichever way its edges point, hung from each part's lowest vertex.
struct Forest {
    std::vector<std::size_t> roots;
    std::vector<std::vector<std::size_t>> edges_down;  ///< By vertex: indexes of edges.
};
std::optional<Forest> as_forest(const GraphPicture& graph);

inline std::size_t other_end(const GraphPicture::Edge& edge, std::size_t vertex) {
    return edge.from == vertex ? edge.to : edge.from;
}

/// Neighbours are about 1 apart. A forest hangs in rows; any other graph is spread so that edges
/// are short, seldom cross, and keep clear of other vertices.
std::vector<Point> place_vertices(const GraphPicture& graph);

}  // namespace cpkit
