#pragma once

#include "checker/format/statement/sections.hpp"
#include "checker/judge/scorecard.hpp"

namespace cpkit {

/// The tests that editors, helpers and `stress` have left for one solution.
struct LocalTests {
    std::vector<Sample> tests;
    statement::Judging judging{};  ///< What their files say of limits and comparison.
};

/// Those in `data`, or else those beside the solution. Throws UsageError if there are none.
LocalTests find_local_tests(const fs::path& solution, const std::optional<std::string>& data);

struct LocalRun {
    Scorecard card;
    /// For each test, why it has no verdict; empty where it has one.
    std::vector<std::string> doubts;

    /// Nothing if no test has one.
    std::optional<Verdict> verdict() const;
};

LocalRun run_local_tests(WorkerPool& pool, const Judge& judge, const LocalTests& local,
                         Progress& progress);

}  // namespace cpkit
