#pragma once

#include <memory>
#include <optional>

#include "checker/run/fork_server.hpp"

namespace cpkit {

/// Runs programs one at a time. Use one for each thread.
class Runner {
  public:
    /// In a new process.
    RunResult run(const Command& command, std::string_view input, const RunLimits& limits);

    /// Through a ForkServer, which is kept for the next call if the run was plainly fine. Only a
    /// run that was not has its standard error.
    std::optional<ForkResult> run_forked(const Command& server, std::string_view input,
                                         const RunLimits& limits,
                                         const std::vector<std::string>& arguments = {});
    /// Gives what the last fork of the server, if one is kept, wrote to standard error.
    std::string end_server();

  private:
    // Each is started when it is first needed.
    std::unique_ptr<Supervised> supervised_;
    std::optional<ForkServer> server_;
};

}  // namespace cpkit
