#pragma once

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

    bool passed() const { return verdict == Verdict::AC; }
    /// A time-out so narrow that a quieter machine might not have it.
    bool borderline() const { return verdict == Verdict::TLE && run.stop == Stop::none; }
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

  private:
    RunLimits run_limits() const;
    void decide(Trial& trial) const;

    const Problem& problem_;
    const Program& program_;
    Limits limits_;
    const Program* against_;
    Command command_;
};

}  // namespace cpkit
