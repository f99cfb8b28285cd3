#pragma once

#include "checker/problem/document.hpp"

namespace cpkit {

/// A figure that holds an SVG, styled by site/graph.css.
std::string graph_html(const GraphPicture& graph);

}  // namespace cpkit
