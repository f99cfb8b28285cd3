#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "checker/base/stop_token.hpp"
#include "checker/problem/problem.hpp"
#include "checker/run/build/program.hpp"
#include "checker/run/build/traceback.hpp"

namespace cpkit {

/// An input, with its answer unless no reference could give one.
struct Example {
    std::string input;
    std::string answer;
    bool has_answer = true;  ///< Without one, only a checker can judge an output.

    std::optional<std::string> known_answer() const {
        return has_answer ? std::optional(answer) : std::nullopt;
    }
};

/// One run of a program on one input.
struct TestRun : Example {
    Verdict verdict = Verdict::AC;
    Fault fault{};  ///< What happened, in words. Empty for AC.
    RunResult run{};

    bool forked = false;     ///< It ran in a fork of a server, not in a new process.
    std::string dialogue{};  ///< With an interactor, its start.
    bool erratic = false;    ///< Another run on the same input passed.
    std::optional<Credit> credit{};
    bool is_checked = false;    ///< The output has met an answer, a checker or an interactor.
    bool may_be_right = false;  ///< It differs from the answer, but several are allowed.
    bool stalled = false;       ///< An earlier run on this input took far too long.

    bool passed() const { return verdict == Verdict::AC; }
    /// A time-out so narrow that a quieter machine might not have it.
    bool borderline() const { return verdict == Verdict::TLE && run.stop == Stop::none; }
    void give(Verdict given, Message why) {
        verdict = given;
        fault = {std::move(why)};
    }
};

/// The message of a run that only the sanitizers find fault with.
inline const Message passes_by_luck =
    tr("it passes as a judge builds it, but only by luck: its behaviour is undefined");

/// Some judges allow 1 or 4 MB, and leave out what a program takes to start. Here that counts, so
/// no program gets less than these.
inline constexpr int least_native_memory_mib = 8;
inline constexpr int least_memory_mib = 32;

/// The message for an answer that is itself past the output limit.
Message no_room_for(std::string_view answer, const Limits& limits);

/// Gives one program its verdicts on one problem. May be used from many threads at once.
/// The problem and the programs must outlive it.
class Judge {
  public:
    /// With `against`, that program's output stands as the answer.
    Judge(const Problem& problem, const Program& program, Limits limits,
          const Program* against = nullptr);

    const Problem& problem() const { return problem_; }
    const Program& program() const { return program_; }
    /// The problem's limits, before the language's allowance.
    const Limits& limits() const { return limits_; }
    double allowed_seconds() const;
    /// Whether another program gives the answers, in place of the reference.
    bool has_own_standard() const { return against_ != nullptr; }

    /// Throws KitError if it is the program compared against that fails, and UsageError if the
    /// answer itself is past the output limit.
    TestRun examine(Runner& runner, std::string input) const;
    TestRun examine(Runner& runner, std::string input, std::optional<std::string> answer) const;
    TestRun examine(Runner& runner, const Example& example) const {
        return examine(runner, example.input, example.known_answer());
    }
    /// A new process, and no verdict, so the input may be any bytes.
    RunResult run_unjudged(Runner& runner, std::string_view input) const {
        return runner.run(command_, input, run_limits());
    }
    /// For an input that a search made up. Throws SkippedInput where it can decide nothing.
    TestRun examine_in_search(Runner& runner, std::string input,
                              bool is_beyond_reference = false) const;
    /// Workers slow each other down, so a time-out is run again with the machine to itself: always
    /// if it `decides` the program's verdict, and otherwise if it is narrow. If it then passes
    /// sooner than any load can explain, the time-out stands, as erratic.
    void confirm(Runner& runner, TestRun& tested, bool decides) const;

    /// A judge that tries each input on a fork of `server` first. Unless that plainly passes, a
    /// new process of the program itself decides. But if it passes what the fork got wrong, the
    /// program is erratic, unless more runs show that only forks fail.
    Judge with_server(const Program& server) const;
    /// One that also takes a fork's word for a wrong answer or a crash, where many are expected.
    Judge trusting_forks() const { return with(&Judge::trusts_forks_, true); }
    /// One that asks the reference nothing, for inputs that are too large for it.
    Judge without_answers() const { return with(&Judge::asks_reference_, false); }
    /// One that skips each made-up input that is in doubt, given that `allowed` is not.
    Judge keeping_promises(std::string allowed) const;
    /// One that skips each made-up input for which `is_barred` holds.
    Judge avoiding(std::function<bool(std::string_view)> is_barred) const {
        return with(&Judge::is_barred_, std::move(is_barred));
    }
    /// One that fails an output which may be another right answer, where others skip the input.
    Judge counting_other_answers() const { return with(&Judge::counts_other_answers_, true); }
    /// For a sanitized build: one that fails a run only for what the sanitizers report.
    Judge for_undefined_behaviour() const { return with(&Judge::heeds_only_sanitizers_, true); }
    /// One that always starts a new process.
    Judge without_server() const { return with_limits(limits_); }
    Judge with_limits(Limits limits) const;
    Judge with_seconds(double seconds) const;
    /// For tiny inputs, on which a program that takes longer has hung.
    Judge impatient() const { return with_seconds(std::min(limits_.seconds, 0.3)); }
    /// One that throws Stopped in place of starting a run, once `stop` has stopped.
    Judge until(StopToken stop) const { return with(&Judge::stop_, std::move(stop)); }
    const StopToken& stop() const { return stop_; }
    RunLimits run_limits() const;

  private:
    struct Server {
        Command command;
        /// How often a new process passed what a fork did not. A few, and the server is given up.
        std::atomic<int> false_alarms = 0;
        std::atomic<int> stalls = 0;
    };

    template <typename Value>
    Judge with(Value Judge::*member, Value value) const {
        Judge other = *this;
        other.*member = std::move(value);
        return other;
    }

    void run_anew(Runner& runner, TestRun& tested, const Command& command) const;
    /// Whether the run was plainly fine. It leaves `tested.forked` false if no fork ended.
    bool run_forked(Runner& runner, TestRun& tested) const;
    bool only_forks_fail(Runner& runner, TestRun tested) const;
    /// After a fork has stalled on an input that a new process passes at once.
    TestRun hunt_for_hang(Runner& runner, TestRun passed) const;
    void run_with_interactor(TestRun& tested, const Command& command) const;
    /// A sample's, if the input is one.
    std::optional<std::string> given_answer(std::string_view input) const;
    bool may_be_meant_for_pypy() const;
    void decide_by_ending(TestRun& tested) const;
    void decide_by_sanitizers(TestRun& tested) const;
    void decide(TestRun& tested) const;
    void assess(TestRun& tested, std::string_view output) const;

    const Problem& problem_;
    const Program& program_;
    Limits limits_;
    const Program* against_;
    Command command_;
    bool asks_reference_;
    std::shared_ptr<const std::string> allowed_input_;
    std::function<bool(std::string_view)> is_barred_;
    bool counts_other_answers_ = false;
    bool heeds_only_sanitizers_ = false;
    bool trusts_forks_ = false;
    std::shared_ptr<Server> server_;
    StopToken stop_;
};

}  // namespace cpkit
