#pragma once

#include <mutex>

#include "checker/judge/judge.hpp"
#include "checker/run/quick_run.hpp"

namespace cpkit {

/// What one program did on one input.
struct Behaviour : QuickRun {
    std::vector<std::int64_t> features{};   ///< See protocol::feature_of.
    std::vector<std::int64_t> constants{};  ///< That it compared with.
};

/// Runs a program's coverage build. May be used from many threads at once.
class Watcher {
  public:
    /// `covered` must have compiled.
    Watcher(Program covered, const Judge& judge);

    const Program& program() const { return program_; }
    /// The first run counts the steps that every run takes, such as those that fill a table. Any
    /// later one that takes very many more is cut short.
    Behaviour run(std::string_view input) const;
    /// About how long one run takes, going by its steps.
    double seconds_for(std::int64_t steps) const;

  private:
    Program program_;
    Command command_;
    RunLimits limits_;
    StopToken stop_;
    mutable std::mutex lock_;
    mutable std::optional<std::int64_t> fixed_steps_;
    /// A runner keeps one server, so these are not the workers' own.
    mutable std::vector<std::unique_ptr<Runner>> idle_runners_;
};

}  // namespace cpkit
