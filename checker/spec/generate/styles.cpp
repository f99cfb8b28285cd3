#include "checker/spec/generate/styles.hpp"

#include <fmt/format.h>

#include "checker/spec/generate/generate.hpp"
#include "checker/spec/generate/narrowing.hpp"

namespace cpkit::format {
namespace {

enum Suits : unsigned {
    a_size = 1,
    a_number = 2,
    a_choice = 4,
    numbers = 8,
    choices = 16,
    any_value = a_number | a_choice | numbers | choices,
};

struct NamedStyle {
    const char* name;
    Style style;
    unsigned suits;
};

constexpr std::array<NamedStyle, 26> named_styles{{
    {"any", Style::any, a_size | any_value},
    {"lowest", Style::lowest, a_size | any_value},
    {"highest", Style::highest, a_size | any_value},
    {"low", Style::low, a_size | a_number | numbers},
    {"high", Style::high, a_number | numbers},
    {"middle", Style::middle, a_size | a_number | numbers},
    {"small", Style::small, a_number | numbers},
    {"medium", Style::medium, a_number | numbers},
    {"magnitudes", Style::magnitudes, a_number | numbers},
    {"prime", Style::prime, a_number | numbers},
    {"smooth", Style::smooth, a_number | numbers},
    {"powers", Style::powers, a_number | numbers},
    {"ends", Style::ends, numbers},
    {"equal", Style::equal, numbers | choices},
    {"few", Style::few, numbers | choices},
    {"one-off", Style::one_off, numbers | choices},
    {"skewed", Style::skewed, choices},
    {"rising", Style::rising, numbers | choices},
    {"falling", Style::falling, numbers | choices},
    {"counting", Style::counting, numbers | choices},
    {"hill", Style::hill, numbers},
    {"valley", Style::valley, numbers},
    {"zigzag", Style::zigzag, numbers | choices},
    {"periodic", Style::periodic, numbers | choices},
    {"palindrome", Style::palindrome, numbers | choices},
    {"copy", Style::copy, numbers | choices},
}};

/// In the order of GraphStyle.
constexpr std::array<const char*, 12> graph_styles{"any",   "path",        "star",  "binary",
                                                   "broom", "caterpillar", "cycle", "bipartite",
                                                   "split", "bridge",      "grid",  "hub"};

bool is_end_of_an_edge(const Tables& tables, Id name) {
    return std::ranges::any_of(tables.rules, [&](const Rule& rule) {
        return rule.kind == Rule::graph && (tables.expressions[rule.operands[1]].of == name ||
                                            tables.expressions[rule.operands[2]].of == name);
    });
}

int end_of_range(const Steering& steering, Id name) {
    const Id loop = steering.tables.names[name].loop;
    for (const Id other : steering.loops[loop].names) {
        const Order order =
            loop != 0 && other != name ? order_between(steering, name, other) : Order{};
        if (order.rises != order.falls) return order.rises ? -1 : 1;
    }
    return 0;
}

/// Such as "s.length". A name has no dot, and "form" gets a number if it is taken.
std::string knob_name(const Tables& tables, Id id, const std::vector<Knob>& taken) {
    const Name& name = tables.names[id];
    std::string text = name.kind == Name::length ? tables.names[id - 1].text + ".length"
                       : name.kind == Name::form ? "form"
                                                 : name.text;
    const bool is_taken =
        text == graph_knob || text == "subtask" || std::ranges::count(taken, text, &Knob::name) > 0;
    return is_taken ? fmt::format("{}.{}", text, taken.size() + 1) : text;
}

}  // namespace

std::vector<Knob> knobs_of(const Format& format) {
    const Steering& steering = *format.steering;
    const Repetition* cases = block_of_cases(format);
    std::vector<Knob> knobs;
    for (Id id = 0; id < format.rules->names.size(); ++id) {
        const Name& name = steering.tables.names[id];
        const Steering::OfName& own = steering.names[id];
        const bool is_spelt = name.kind == Name::word && name.source != no_id;
        if (name.kind >= Name::tally || is_spelt || name.exact != no_id ||
            id == name_of_cases(format) || steering.ranges[id].is_point() ||
            is_end_of_an_edge(steering.tables, id))
            continue;
        Knob knob{knob_name(steering.tables, id, knobs), id};
        knob.is_size = own.is_size;
        knob.is_list = name.loop != 0 && (cases == nullptr || name.loop != cases->loop);
        const bool is_number = name.kind == Name::number && own.choices.empty();
        if (is_number && knob.is_list) knob.end_of_range = end_of_range(steering, id);
        const Suits kind = own.is_size ? a_size
                           : is_number ? (knob.is_list ? numbers : a_number)
                                       : (knob.is_list ? choices : a_choice);
        for (const NamedStyle& one : named_styles) {
            if ((one.suits & kind) == 0) continue;
            const bool is_usual = own.is_size && one.style == Style::highest;
            knob.choices.insert(is_usual ? knob.choices.begin() : knob.choices.end(), one.name);
        }
        knobs.push_back(std::move(knob));
    }
    if (has_graph(format))
        knobs.push_back({graph_knob, no_id, {graph_styles.begin(), graph_styles.end()}});
    return knobs;
}

Styles styles_from(const Format& format, const std::map<std::string, std::string>& settings) {
    Styles styles;
    for (const Knob& knob : knobs_of(format)) {
        const auto setting = settings.find(knob.name);
        if (setting == settings.end() || std::ranges::count(knob.choices, setting->second) == 0)
            continue;
        if (knob.id == no_id) {
            styles.graph = static_cast<GraphStyle>(
                std::ranges::find(graph_styles, setting->second) - graph_styles.begin());
        } else {
            styles.of_names[knob.id] =
                std::ranges::find(named_styles, setting->second, &NamedStyle::name)->style;
        }
    }
    return styles;
}

}  // namespace cpkit::format
