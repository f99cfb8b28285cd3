#pragma once

#include <optional>
#include <string>

#include "checker/stress/schedule.hpp"
#include "checker/stress/shrink.hpp"

namespace cpkit {

struct StressOptions {
    SearchPlan plan{};
    // Either of these takes the place of the random search.
    std::optional<std::string> input{};
    std::optional<int> exhaustive_size{};
    double shrink_effort = 1;
};

struct StressResult {
    Verdict verdict = Verdict::AC;
    // These three cover the search alone, without shrinking.
    std::int64_t cases = 0;
    std::int64_t runs = 0;
    double seconds = 0;
    Coverage coverage;
    std::string first_failing_input;
    std::optional<Shrunk> counterexample;
};

/// Searches for an input that the program fails, and shrinks it.
StressResult stress(Crew& crew, const Examiner& examiner, const StressOptions& options,
                    Progress& progress);

}  // namespace cpkit
