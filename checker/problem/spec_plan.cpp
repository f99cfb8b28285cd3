#include "checker/problem/spec_plan.hpp"

#include <fmt/format.h>
#include <array>
#include <set>
#include "checker/spec/generate/steering.hpp"

namespace cpkit {
namespace {

using format::Shape;

enum class Needs { nothing, lists, two_sizes, graph, sized_turns };

struct KnownShape {
    Shape shape;
    const char* name;
    Message about;
    int weight;
    int value_rank;
    Needs needs;
    bool is_worst;  ///< At the limits, it is part of every stress test.
};

const std::array<KnownShape, 18> known_shapes{{
    {Shape::small, "small", tr("Values near 0, and few letters"), 4, 0, Needs::nothing, true},
    {Shape::medium, "medium", tr("Values up to about 1,000"), 3, 1, Needs::nothing, false},
    {Shape::equal, "equal", tr("Few distinct values"), 1, 1, Needs::nothing, false},
    {Shape::random, "random", tr("Values of every magnitude"), 3, 2, Needs::nothing, true},
    {Shape::ends, "ends", tr("Values at both ends of their ranges"), 1, 2, Needs::nothing, false},
    {Shape::rising, "rising", tr("Lists in rising order"), 1, 1, Needs::lists, false},
    {Shape::falling, "falling", tr("Lists in falling order"), 1, 1, Needs::lists, false},
    {Shape::lowest, "lowest", tr("Every value as low as it can be"), 0, 2, Needs::nothing, false},
    {Shape::highest, "highest", tr("Every value as high as it can be"), 0, 2, Needs::nothing, true},
    {Shape::tall, "tall", tr("With --max, the first count is as large as it can be"), 0, 2,
     Needs::two_sizes, false},
    {Shape::wide, "wide", tr("With --max, the later counts are as large as they can be"), 0, 2,
     Needs::two_sizes, false},
    {Shape::path, "path", tr("Graphs built on one long path"), 1, 1, Needs::graph, true},
    {Shape::star, "star", tr("Graphs built on a star"), 1, 1, Needs::graph, true},
    {Shape::dense, "dense", tr("Graphs with many edges"), 1, 1, Needs::graph, false},
    {Shape::sparse, "sparse", tr("Graphs with as few edges as they can have"), 1, 1, Needs::graph,
     false},
    {Shape::chain, "chain", tr("Graphs that are one path, with the highest values"), 0, 2,
     Needs::graph, true},
    {Shape::many_cases, "many-cases", tr("With --max, as many tiny cases as there can be"), 0, 0,
     Needs::sized_turns, true},
    {Shape::styled, styled_family, tr("Each value in a style of its own, as --with sets it"), 0, 2,
     Needs::nothing, false},
}};

std::ptrdiff_t sizes_in(const format::Format& format) {
    return std::ranges::count(format.steering->names, true, &format::Steering::OfName::is_size);
}

/// Whether a block's turns compete with their own sizes, or nothing counts them.
bool has_sized_turns(const format::Format& format) {
    // The rows of a grid, and words in a list, are no cases unless a sum bounds them.
    const bool words_compete =
        format::block_of_cases(format) != nullptr || !format.steering->sum_limits.empty();
    for (format::Id id = 0; id < format.rules->names.size(); ++id) {
        const format::Name& name = format.rules->names[id];
        const bool is_size = format.steering->names[id].is_size &&
                             (name.kind != format::Name::length || words_compete);
        if (name.loop != 0 && (is_size || format.rules->loops[name.loop].count == format::no_id))
            return true;
    }
    return false;
}

/// Whether a rule such as h*w <= 10^6 keeps one case's counts from reaching their limits together.
bool sizes_compete(const format::Format& format) {
    const format::Tables& tables = format.steering->tables;
    const bool holds_cases = format::block_of_cases(format) != nullptr;
    return std::ranges::any_of(format.rules->rules, [&](const format::Rule& rule) {
        const format::Expression& test = tables.expressions[rule.operands[0]];
        if (test.op != format::Op::less && test.op != format::Op::at_most) return false;
        std::set<format::Id> sizes;
        tables.walk(test.operands[0], [&](format::Id id) {
            const format::Expression& one = tables.expressions[id];
            if (one.op == format::Op::element && format.steering->names[one.of].is_size)
                sizes.insert(one.of);
        });
        const bool adds_turns = !holds_cases && tables.has_op(test.operands[0], format::Op::sum);
        return sizes.size() >= (adds_turns ? 1U : 2U);
    });
}

std::vector<KnownShape> shapes_for(const Programs& programs) {
    const format::Format& format = programs.spec->format;
    std::vector<KnownShape> shapes(known_shapes.begin(), known_shapes.end());
    std::erase_if(shapes, [&](const KnownShape& one) {
        if (!is_spec_family(programs, one.name)) return true;
        if (one.needs == Needs::graph) return !format::has_graph(format);
        if (one.needs == Needs::sized_turns) return !has_sized_turns(format);
        if (one.needs == Needs::two_sizes) return sizes_in(format) < 2;
        return one.needs == Needs::lists && format.rules->loops.size() == 1;
    });
    for (KnownShape& one : shapes) {
        if (one.needs == Needs::two_sizes) one.is_worst = sizes_compete(format);
    }
    return shapes;
}

/// How many loops deep one case goes.
std::size_t depth_of(const format::Format& format) {
    std::size_t deepest = 0;
    for (format::Id name = 0; name < format.rules->names.size(); ++name)
        deepest = std::max(deepest, format.rules->loops_around(name).size());
    return deepest - (deepest > 0 && format::block_of_cases(format) != nullptr ? 1 : 0);
}

using StyleChoices = std::map<std::string, std::string>;
using NamedStyles = std::vector<std::pair<std::string, StyleChoices>>;

/// Each value at one end, with all the others at the other.
NamedStyles corners_of(const std::vector<format::Knob>& knobs) {
    constexpr std::size_t most_corners = 6;
    std::vector<std::string> names;
    for (const format::Knob& knob : knobs) {
        if (!knob.is_size && knob.id != format::no_id) names.push_back(knob.name);
    }
    NamedStyles corners;
    for (const bool is_high : {true, false}) {
        for (std::size_t i = 0; i < names.size() && names.size() > (is_high ? 1U : 2U); ++i) {
            StyleChoices settings;
            for (const std::string& name : names)
                settings[name] = (name == names[i]) == is_high ? "highest" : "lowest";
            if (corners.size() < most_corners)
                corners.emplace_back(fmt::format("corner-{}", corners.size() + 1), settings);
        }
    }
    return corners;
}

/// The styles that are worth a large test whatever the problem.
NamedStyles usual_styles(const format::Format& format) {
    const std::vector<format::Knob> knobs = format::knobs_of(format);
    NamedStyles all = corners_of(knobs);
    for (const char* order : {"rising", "falling"}) {
        StyleChoices settings;
        for (const format::Knob& knob : knobs) {
            if (knob.is_list && !knob.is_size)
                settings[knob.name] = knob.end_of_range < 0   ? "low"
                                      : knob.end_of_range > 0 ? "high"
                                                              : order;
        }
        if (std::ranges::count(knobs, -1, &format::Knob::end_of_range) > 0)
            all.emplace_back(fmt::format("{}-long-ranges", order), settings);
    }
    for (const char* graph : {"bipartite", "split"}) {
        if (format::has_graph(format))
            all.emplace_back(graph, StyleChoices{{format::graph_knob, graph}});
    }
    return all;
}

/// A subtask's limits are small, so at those the plain families would all fill its graph.
std::vector<std::pair<std::string, Recipe>> tests_of(const Subtask& subtask,
                                                     const std::vector<KnownShape>& shapes,
                                                     bool has_styles) {
    const bool has_graph = has_styles && format::has_graph(subtask.spec->format);
    std::vector<std::pair<std::string, Recipe>> tests;
    for (const KnownShape& one : shapes) {
        if (one.is_worst && (!has_graph || one.shape == Shape::random ||
                             one.shape == Shape::chain || one.shape == Shape::many_cases))
            tests.emplace_back(one.name, Recipe{one.name});
    }
    for (const char* graph : {"path", "star", "cycle", "bipartite", "split"}) {
        if (has_graph)
            tests.emplace_back(graph, Recipe{.family = styled_family,
                                             .parameters = {{format::graph_knob, graph}}});
    }
    for (auto& [name, recipe] : tests) {
        recipe.parameters[subtask_parameter] = subtask.name;
        recipe.at_limits = true;
    }
    return tests;
}

}  // namespace

std::vector<Family> families_for(const Manifest& manifest) {
    std::vector<Parameter> parameters;
    if (std::ranges::any_of(manifest.subtasks,
                            [](const Subtask& one) { return one.spec != nullptr; }))
        parameters.push_back({subtask_parameter, tr("Keep the rules of this subtask")});
    std::vector<Family> families;
    for (const KnownShape& one : shapes_for(manifest.programs))
        families.push_back({one.name,
                            one.about,
                            {},
                            one.weight,
                            one.shape == Shape::small,
                            parameters,
                            one.value_rank});
    if (families.empty() || families.back().name != styled_family) return families;
    for (format::Knob& knob : format::knobs_of(manifest.programs.spec->format))
        families.back().parameters.push_back({knob.name, tr("Its style"), std::nullopt,
                                              knob.choices.front(), std::move(knob.choices)});
    return families;
}

bool is_spec_family(const Programs& programs, std::string_view name) {
    const auto has_it = [&](const ProgramFamily& one) { return one.family.name == name; };
    return std::ranges::find(known_shapes, name, &KnownShape::name) != known_shapes.end() &&
           std::ranges::none_of(programs.extra_families, has_it);
}

Shape shape_of(std::string_view family) {
    return std::ranges::find(known_shapes, family, &KnownShape::name)->shape;
}

void plan_by_spec(Manifest& manifest) {
    const format::Format& format = manifest.programs.spec->format;
    const std::size_t depth = depth_of(format);
    for (const int size : {1, 2, 3, 4, 5, 6, 8, 12, 20, 50, 200, 1000}) {
        if (depth < 2 || size <= (depth == 2 ? 50 : 20)) manifest.stress_sizes.push_back({size});
    }
    // Limits that are not much further are cheap enough to meet often.
    for (format::Id name = 0; name < format.rules->names.size() && depth < 2; ++name) {
        const format::Number limit = format.steering->ranges[name].hi;
        if (format.steering->names[name].is_size && limit > manifest.stress_sizes.back().volume() &&
            limit <= 5000)
            manifest.stress_sizes.push_back({static_cast<int>(limit)});
    }
    if (std::ranges::any_of(manifest.tests, [&](const PlannedTest& test) {
            return test.file.empty() && is_spec_family(manifest.programs, test.recipe.family);
        }))
        return;

    const auto add = [&](const std::string& name, const Recipe& recipe, bool is_worst) {
        const bool is_taken = std::ranges::count(manifest.tests, name, &PlannedTest::name) > 0;
        if (!is_taken)
            manifest.tests.push_back({.name = name,
                                      .recipe = recipe,
                                      .worst_shape = is_worst,
                                      .place = manifest.programs.spec->label,
                                      .is_automatic = true});
    };
    add("smallest", {"lowest", InputSize{1}}, false);
    for (const int size : {2, 3, 5})
        add("tiny-" + std::to_string(size), {"small", InputSize{size}}, false);
    const std::vector<KnownShape> shapes = shapes_for(manifest.programs);
    for (const KnownShape& one : shapes) {
        if (one.weight > 0) add(one.name, {one.name, InputSize{12}, true}, false);
    }
    add("larger", {"random", manifest.stress_sizes.back(), true}, false);
    const bool has_styles = is_spec_family(manifest.programs, styled_family);
    for (const Subtask& subtask : manifest.subtasks) {
        if (!subtask.spec) continue;
        for (const auto& [name, recipe] : tests_of(subtask, shapes, has_styles))
            add(fmt::format("subtask{}-{}", &subtask - manifest.subtasks.data() + 1, name), recipe,
                false);
    }
    for (const KnownShape& one : shapes) {
        const bool adds_nothing = one.shape == Shape::medium || one.shape == Shape::styled ||
                                  (depth == 0 && format.rules->loops.size() == 1 && !one.is_worst);
        if (!adds_nothing)
            add(std::string("max-") + one.name, {.family = one.name, .at_limits = true},
                one.is_worst);
    }
    for (const auto& [name, settings] : has_styles ? usual_styles(format) : NamedStyles{})
        add("max-" + name, {.family = styled_family, .parameters = settings, .at_limits = true},
            false);
}

std::vector<std::pair<std::string, Recipe>> further_shapes(const format::Format& format) {
    const std::vector<format::Knob> knobs = format::knobs_of(format);
    std::vector<std::pair<std::string, Recipe>> shapes;
    const auto add = [&](const std::string& name, const StyleChoices& settings) {
        if (!settings.empty())
            shapes.emplace_back(
                "max-" + name,
                Recipe{.family = styled_family, .parameters = settings, .at_limits = true});
    };
    for (const char* graph : {"grid", "hub", "caterpillar", "cycle", "binary", "broom"}) {
        if (format::has_graph(format)) add(graph, {{format::graph_knob, graph}});
    }
    for (const char* style : {"prime", "periodic", "one-off", "smooth", "few", "hill", "palindrome",
                              "counting", "zigzag", "skewed"}) {
        StyleChoices settings;
        for (const format::Knob& knob : knobs) {
            if (knob.end_of_range == 0 && std::ranges::count(knob.choices, style) > 0)
                settings[knob.name] = style;
        }
        add(style, settings);
    }
    return shapes;
}

std::vector<Count> counts_in(const format::Format& format) {
    constexpr std::int64_t largest = 100'000'000;
    std::vector<Count> counts;
    for (format::Id name = 0; name < format.rules->names.size(); ++name) {
        const format::Number most = format.steering->ranges[name].hi;
        if (format.steering->names[name].is_size && name != format::name_of_cases(format) &&
            most <= largest)
            counts.push_back({format.rules->names[name].text, static_cast<std::int64_t>(most)});
    }
    return counts;
}

std::vector<InputSize> doubling_sizes(const Count& count) {
    std::vector<InputSize> sizes;
    for (std::int64_t size = count.most; size >= 2; size /= 2)
        sizes.insert(sizes.begin(), InputSize{static_cast<int>(size)});
    return sizes;
}

}  // namespace cpkit
