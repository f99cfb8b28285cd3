#pragma once

#include <map>
#include <span>

#include "checker/spec/format.hpp"

/// How each name of a spec is drawn, apart from the others. A choice of styles means the same at
/// any size, so a shape that is found when small can be made again at the limits.
namespace cpkit::format {

enum class Style {
    any,
    lowest,
    highest,
    low,  ///< Near the lowest. For a count, the square root of the highest.
    high,
    middle,
    small,
    medium,
    magnitudes,
    prime,
    smooth,  ///< With many divisors.
    powers,
    // The rest are for lists and words.
    ends,
    equal,
    few,
    one_off,
    skewed,
    rising,
    falling,
    counting,
    hill,
    valley,
    zigzag,
    periodic,
    palindrome,
    copy,  ///< Of the list or word before it.
};

enum class GraphStyle {
    any,
    path,
    star,
    binary,
    broom,
    caterpillar,
    cycle,
    bipartite,
    split,   ///< Two parts with nothing between them.
    bridge,  ///< The same, with one edge between.
    grid,    ///< Long and narrow, with dear edges along it, which is hard for SPFA.
    hub,     ///< One vertex gets cheaper again and again, which is hard for a careless Dijkstra.
};

struct Styles {
    std::map<Id, Style> of_names{};
    GraphStyle graph = GraphStyle::any;
};

/// Something whose style may be chosen.
struct Knob {
    std::string name;
    Id id;                               ///< no_id for the graph.
    std::vector<std::string> choices{};  ///< The first is the usual one.
    bool is_size = false;
    bool is_list = false;
    /// Of two in one turn that must be in order: -1 for the lower, and 1 for the higher.
    int end_of_range = 0;
};

inline constexpr const char* graph_knob = "graph";

std::vector<Knob> knobs_of(const Format& format);
/// It ignores a setting that is no knob's, and takes the usual style for an unknown one.
Styles styles_from(const Format& format, const std::map<std::string, std::string>& settings);

}  // namespace cpkit::format
