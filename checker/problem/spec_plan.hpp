#pragma once

#include "checker/problem/manifest.hpp"
#include "checker/spec/generate/generate.hpp"

/// What a spec gives a problem in place of a generator: families, sizes and a test plan.
namespace cpkit {

/// Those that make a difference to this format.
std::vector<Family> families_for(const Manifest& manifest);
/// The parameter by which a recipe asks for an input that keeps a subtask's rules.
inline constexpr const char* subtask_parameter = "subtask";
inline constexpr const char* styled_family = "styled";
/// A script's family takes the place of the spec's of that name.
bool is_spec_family(const Programs& programs, std::string_view name);
format::Shape shape_of(std::string_view family);

/// Gives the manifest its stress sizes and, unless it plans tests of its own, a plan.
void plan_by_spec(Manifest& manifest);

/// Named recipes at the limits that the plan lacks, the likeliest to matter first.
std::vector<std::pair<std::string, Recipe>> further_shapes(const format::Format& format);

/// A name that says how long something in one case is.
struct Count {
    std::string name;
    std::int64_t most;
};
std::vector<Count> counts_in(const format::Format& format);
/// Up to its limit, each twice the one before.
std::vector<InputSize> doubling_sizes(const Count& count);

}  // namespace cpkit
