#pragma once

#include <array>
#include "checker/spec/generate/distribution.hpp"
#include "checker/spec/generate/narrowing.hpp"

/// Whole groups of values, drawn at once where one at a time would seldom end well.
namespace cpkit::format {

/// As many as the range has, if that is fewer.
std::vector<Number> distinct_values(Interval range, std::size_t count, Random& random);

/// Balanced, as far as the length and the alphabet allow.
std::vector<Number> balanced_letters(const std::string& alphabet, std::size_t length, Shape shape,
                                     Random& random);

struct PlannedEdges {
    std::vector<Number> from{};
    std::vector<Number> to{};
    std::vector<Number> costs{};  ///< Empty unless the shape depends on them.
};

// Each gives fewer if there is no room for so many. They are in graph_plans.cpp.
PlannedEdges graph_edges(Number vertices, std::size_t count, const GraphNeeds& needs, Shape shape,
                         Random& random);
PlannedEdges styled_edges(Number vertices, std::size_t count, const GraphNeeds& needs,
                          GraphStyle style, Interval costs, Random& random);
/// The most that a graph of that style has.
Number edges_for(GraphStyle style, Number vertices);

}  // namespace cpkit::format
