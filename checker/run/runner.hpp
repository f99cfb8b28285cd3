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

    /// Through a ForkServer, which is kept for the next call. Nothing where that cannot vouch for
    /// the run.
    std::optional<RunResult> run_forked(const Command& server, std::string_view input,
                                        const RunLimits& limits,
                                        const std::vector<std::string>& arguments = {});

  private:
    // Each is started when it is first needed.
    std::unique_ptr<Supervised> supervised_;
    std::optional<ForkServer> server_;
};

}  // namespace cpkit
