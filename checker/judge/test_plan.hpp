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

/// The samples, the counterexample, then the manifest's tests: unchecked, and without answers
/// unless they are a package's. With `refusals`, a generated input that the validator refuses is
/// noted there and left out.
std::vector<Test> planned_inputs(const Problem& problem, std::uint64_t seed,
                                 Messages* refusals = nullptr);

/// Says so where nearly all of the tests, or of the large ones, have one answer; else empty.
Message one_sided_answers(const std::vector<Test>& tests);

/// A package's own, and otherwise the reference's.
std::string answer_to(const Problem& problem, const Test& test);

/// The planned inputs, with answers. Throws KitError if one is invalid; a package's are taken as
/// they stand. With `unanswered`, a test that a loose reference cannot answer is noted there and
/// left out.
std::vector<Test> planned_tests(const Problem& problem, std::uint64_t seed,
                                Messages* unanswered = nullptr);

}  // namespace cpkit
