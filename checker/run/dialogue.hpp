#pragma once

#include "checker/run/supervised.hpp"

namespace cpkit {

struct Party {
    Command command;
    RunLimits limits;
};

/// Two programs, each of which read what the other printed.
struct Dialogue {
    RunResult solution;
    RunResult interactor;
    /// Its start, a line for each line said: "> " for the solution's, and "< " for the other's.
    std::string transcript;
    /// The solution had ended, and the interactor was still waiting for it.
    bool interactor_was_left_waiting = false;
    /// Each waited for the other. The solution was then given the end of its input.
    bool deadlocked = false;
    bool spoke_after_deadlock = false;
};

/// Neither is given the end of its input until it waits for more, and neither gets SIGPIPE. So what
/// each does depends only on what the other said, and not on which of them ended first.
/// Once `is_final` holds of the interactor's end, the solution is not waited for.
Dialogue converse(const Party& solution, const Party& interactor,
                  const std::function<bool(const RunResult&)>& is_final, const StopToken& stop);

}  // namespace cpkit
