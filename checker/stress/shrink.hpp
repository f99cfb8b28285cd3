#pragma once

#include "checker/base/progress.hpp"
#include "checker/stress/first_failure.hpp"

namespace cpkit {

inline constexpr double usual_shrink_seconds = 30;

struct ShrinkOptions {
    bool pack = true;
    /// The share of the full budget to spend, for callers that want an answer sooner.
    double effort = 1;
    double seconds = usual_shrink_seconds;  ///< At full effort.
};

struct Shrunk {
    TestRun tested;
    std::int64_t runs = 0;
    bool out_of_budget = false;
    /// Every one-case input smaller than this one was run and passed.
    bool proved_smallest = false;
    std::int64_t smaller_inputs_passed = 0;
    bool smaller_inputs_packed = false;  ///< They ran many to a file.
    /// Run again in a fresh process, the same input did not fail in the same way.
    bool erratic = false;
};

/// Finds a smaller valid input with the same verdict. The result is the same with any number of
/// workers, unless the clock cuts it short.
Shrunk shrink(WorkerPool& pool, const Judge& judge, TestRun failure, const ShrinkOptions& options,
              Progress& progress);

}  // namespace cpkit
