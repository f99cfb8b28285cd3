#pragma once

#include <memory>
#include <optional>

#include "checker/run/fork_server.hpp"

namespace cpkit {

/// Runs programs one at a time. Use one for each thread.
class Runner {
  public:
    virtual ~Runner() = default;

    /// In a new process.
    virtual RunResult run(const Command& command, std::string_view input,
                          const RunLimits& limits) = 0;
    /// Through a ForkServer, which is kept for the next call if the run was plainly fine. Only a
    /// run that was not has its standard error. `arguments` take the place of the server's last
    /// ones.
    virtual std::optional<ForkResult> run_forked(const Command& server, std::string_view input,
                                                 const RunLimits& limits,
                                                 const std::vector<std::string>& arguments) = 0;
    /// Gives what the last fork of the server, if one is kept, wrote to standard error.
    virtual std::string end_server() = 0;
};

class ProcessRunner final : public Runner {
  public:
    /// Once `stop` has stopped, the program is ended and a run throws Stopped.
    explicit ProcessRunner(StopToken stop = {}) : stop_(std::move(stop)) {}

    RunResult run(const Command& command, std::string_view input, const RunLimits& limits) override;
    std::optional<ForkResult> run_forked(const Command& server, std::string_view input,
                                         const RunLimits& limits,
                                         const std::vector<std::string>& arguments) override;
    std::string end_server() override;

  private:
    StopToken stop_;
    // Each is started when it is first needed.
    std::unique_ptr<Supervised> supervised_;
    std::optional<ForkServer> server_;
};

}  // namespace cpkit
