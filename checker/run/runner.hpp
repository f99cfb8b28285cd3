#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "checker/base/descriptor.hpp"
#include "checker/base/files.hpp"
#include "checker/run/protocol.hpp"

namespace cpkit {

struct Command {
    std::vector<std::string> arguments;      ///< The first is the program's absolute path.
    std::vector<std::string> environment{};  ///< NAME=VALUE, on top of the kit's own.
    fs::path folder{};                       ///< An emptied scratch folder, if none is given.
    bool errors_to_output = false;
};

struct RunResult : RunUsage {
    std::string output;
    std::string errors;  ///< The end of standard error.

    bool succeeded() const {
        return stop == Stop::none && start_error == 0 && exit_status == 0 && signal == 0;
    }
};

/// Runs programs one at a time through a supervisor process. Use one for each thread.
/// Nothing that a run started outlives the run, or the kit, however either ends.
class Runner {
  public:
    Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    RunResult run(const Command& command, std::string_view input, const RunLimits& limits);

  private:
    Descriptor input_;
    Descriptor output_;
    Descriptor socket_;
    pid_t supervisor_ = 0;

    friend void end_all_runs();
};

/// For an interrupt: returns once every program has ended. From then on Runners block for good,
/// so that no thread mistakes a killed run for a result.
void end_all_runs();

}  // namespace cpkit
