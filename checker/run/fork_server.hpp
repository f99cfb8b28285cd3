#pragma once

#include <optional>

#include "checker/run/supervised.hpp"

namespace cpkit {

struct ForkResult : RunResult {
    /// It exited with status 0, well inside every limit, and left no process or file behind.
    /// Only then can it stand for a new process.
    bool plainly_fine = false;
};

/// A program that has started once, and forks a fresh copy of itself for each run.
class ForkServer {
  public:
    /// `command` starts one of the programs in servers/.
    ForkServer(Command command, const RunLimits& limits);

    bool serves(const Command& command, const RunLimits& limits) const;

    /// Nothing if the fork did not end soon. The result has no standard error. After a run that is
    /// not plainly fine the server is of no further use. `arguments` take the place of the
    /// command's last ones.
    std::optional<ForkResult> run(std::string_view input, const std::vector<std::string>& arguments,
                                  const StopToken& stop);

    /// Ends the server, and gives what its last fork wrote to standard error.
    std::string finish();

  private:
    Command command_;
    RunLimits limits_;
    Supervised supervised_;
};

}  // namespace cpkit
