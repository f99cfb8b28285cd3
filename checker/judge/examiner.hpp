#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include "checker/build/program.hpp"
#include "checker/problem/problem.hpp"

namespace cpkit {

/// One run of a program on one input.
struct Trial {
    Verdict verdict = Verdict::AC;
    Fault fault;  ///< What happened, in words. Empty for AC.
    std::string input;
    std::string answer;
    RunResult run;

    bool forked = false;  ///< It ran in a fork of a server, not in a new process.

    bool passed() const { return verdict == Verdict::AC; }
    /// A time-out so narrow that a quieter machine might not have it.
    bool borderline() const { return verdict == Verdict::TLE && run.stop == Stop::none; }
    /// Workers slow each other down, so a time-out is run again alone if it is narrow, or would
    /// decide the program's verdict.
    bool stands(bool has_failed) const {
        return !borderline() && (verdict != Verdict::TLE || has_failed);
    }
};

/// Gives one program its verdicts on one problem. May be used from many threads at once.
/// The problem and the programs must outlive it.
class Examiner {
  public:
    /// With `against`, that program's output stands as the answer.
    Examiner(const Problem& problem, const Program& program, Limits limits,
             const Program* against = nullptr);

    const Problem& problem() const { return problem_; }
    const Program& program() const { return program_; }
    /// The problem's limits, before the language's allowance.
    const Limits& limits() const { return limits_; }
    double allowed_seconds() const;

    /// Throws KitError if it is the program compared against that fails.
    Trial examine(Runner& runner, std::string input) const;
    Trial examine(Runner& runner, std::string input, std::string answer) const;

    /// An examiner that tries each input on a fork of `server` first. That can only ever say AC:
    /// any other outcome is decided by a new process of the program itself.
    Examiner with_server(const Program& server) const;
    /// One that always starts a new process.
    Examiner without_server() const;

  private:
    struct Server {
        Command command;
        /// How often a new process passed what a fork did not. A few, and the server is given up.
        std::atomic<int> false_alarms = 0;
    };

    bool passes_in_fork(Runner& runner, Trial& trial) const;
    RunLimits run_limits() const;
    void decide(Trial& trial) const;

    const Problem& problem_;
    const Program& program_;
    Limits limits_;
    const Program* against_;
    Command command_;
    std::shared_ptr<Server> server_;
};

}  // namespace cpkit
