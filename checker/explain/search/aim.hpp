#pragma once

#include "checker/explain/search/baseline.hpp"
#include "checker/source/edits/sites.hpp"

namespace cpkit {

/// An edit that a site's probe can run with no compilation.
struct AimedEdit {
    Edit edit;
    Steering steering;
};

/// What expressions are tried on.
struct Target {
    const Problem& problem;
    /// Those that weed out most come first, and the very first is a failure.
    std::vector<const Observed*> examples;
    /// Runs the site's probe.
    std::function<QuickRun(const Observed&, const Steering&)> run;
    std::string characters;
    std::vector<std::int64_t> constants;
    bool is_cpp;
};

/// Short expressions are many times fewer than long ones, and likelier.
enum class Length { short_ones, long_ones };

/// Builds expressions from the site's terms for each of its holes. Gives those that are right on
/// all of the target's examples, or else the one that comes nearest. Expressions that have the same
/// values on an example share one run of it.
std::vector<AimedEdit> aim_at(const Site& site, Length length, const Target& target);

/// Those that the program names, and those that the inputs have.
std::string characters_of(const code::Outline& outline,
                          const std::vector<const Observed*>& examples);

}  // namespace cpkit
