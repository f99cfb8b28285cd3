#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "checker/judge/test_set.hpp"

namespace cpkit {

/// The test's own seed depends on its name, so adding a test changes no other's bytes.
Recipe planned_recipe(const PlannedTest& test, std::uint64_t seed);

/// "07-tiny": the number keeps the order on judges that sort by name.
std::string numbered_name(std::size_t index, std::string_view name);

/// The samples, the counterexample, then the manifest's tests: unchecked, and without answers.
std::vector<Test> planned_inputs(const Problem& problem, std::uint64_t seed);

/// The same, with answers. Throws KitError if one is invalid.
std::vector<Test> planned_tests(const Problem& problem, std::uint64_t seed);

}  // namespace cpkit
