#pragma once

#include <optional>

#include "checker/run/supervised.hpp"

namespace cpkit {

/// A program that has started once, and forks a fresh copy of itself for each run. It vouches only
/// for runs that are plainly fine; whatever else happens must be tried again in a new process.
class ForkServer {
  public:
    /// `command` starts one of the programs in servers/.
    ForkServer(Command command, const RunLimits& limits);

    bool serves(const Command& command, const RunLimits& limits) const;

    /// Nothing unless the run exited with status 0, well inside every limit, and left no process or
    /// file behind. After that the server is of no further use. `arguments` take the place of the
    /// command's last ones.
    std::optional<RunResult> run(std::string_view input, const std::vector<std::string>& arguments);

  private:
    Command command_;
    RunLimits limits_;
    Supervised supervised_;
};

}  // namespace cpkit
