#pragma once

#include <map>

#include "checker/run/runner.hpp"

namespace cpkit {

/// A run in an edit server, which is evidence and never a verdict.
struct QuickRun {
    protocol::Ending ending = protocol::Ending::crashed;
    std::string output{};
    double seconds = 0;
    std::map<int, int> lines{};  ///< Those that were watched for, with the samples of time in each.
    std::vector<std::int64_t> values{};  ///< Those that it has told.

    std::optional<bool> satisfied_interactor{};
    std::int64_t steps = 0;   ///< 0 where they are not counted.
    bool has_report = false;  ///< False where the server itself died or hung.

    bool finished() const { return ending == protocol::Ending::finished; }
};

struct QuickRequest {
    std::string mode;
    double seconds;
    std::int64_t most_steps;  ///< 0 is no limit.
    std::vector<std::string> edit;
};

/// The limits are those of a judged run. Where the server has slots, they stand for the lines.
QuickRun run_quickly(Runner& runner, const Command& server, RunLimits limits,
                     std::string_view input, const QuickRequest& request);

}  // namespace cpkit
