#pragma once

#include "checker/judge/scorecard.hpp"
#include "checker/judge/session.hpp"

namespace cpkit {

/// A sample, or a failure that `stress` has saved.
struct LocalTest : Sample {
    bool has_own_comparison = false;  ///< Comparing tokens with its answer would not do.
    bool needs_sanitizers = false;
};

struct LocalRun {
    /// A test that nothing could check has the verdict of how it ended, and says why in its doubt.
    Scorecard card;
    /// With no failure, the first output that differs but may be right too.
    std::optional<TestRun> unsure{};
    std::string unsure_name{};

    std::int64_t unchecked() const;
};

/// Runs the problem's samples, and then `saved`.
LocalRun run_local_tests(Session& session, const Judge& judge, std::vector<LocalTest> saved);

}  // namespace cpkit
