#include "checker/judge/examiner.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"

namespace cpkit {
namespace {

/// A run goes on a little past the limit, which tells a narrow time-out from a clear one.
constexpr double overrun = 1.25;
constexpr double sanitizer_slowdown = 10;
constexpr int most_false_alarms = 8;

std::string describe_signal(int signal) {
    switch (signal) {
        case SIGSEGV:
        case SIGBUS:
            return "it touched memory that is not its own (segmentation fault), as happens with an "
                   "index outside an array or with top() on an empty queue";
        case SIGFPE:
            return "it divided a whole number by zero (SIGFPE)";
        case SIGABRT:
            return "it aborted (SIGABRT), as happens after a failed assert or an uncaught "
                   "exception";
        case SIGILL:
        case SIGTRAP:
            return "it reached an illegal instruction, as happens when a function ends without "
                   "returning its value";
        case SIGSYS:
            return "it made a 32-bit system call, which a confined program may not (SIGSYS)";
        case SIGXFSZ:
            return "it wrote a file that is larger than the output limit";
        default:
            return fmt::format("it was ended by signal {} ({})", signal, strsignal(signal));
    }
}

std::string describe_crash(const RunResult& run) {
    if (run.stop == Stop::processes) {
        return fmt::format("it started more than {} processes or {} threads",
                           protocol::most_processes, protocol::most_threads);
    }
    if (run.signal != 0) return describe_signal(run.signal);
    return fmt::format("it ended with exit status {}, not 0", run.exit_status);
}

std::string describe_timeout(const RunResult& run, double allowed_seconds) {
    if (run.stop == Stop::wall) {
        return fmt::format("it sat waiting or asleep, long past the limit of {:g} s",
                           allowed_seconds);
    }
    if (run.stop == Stop::cpu) {
        return fmt::format("it was still running after the limit of {:g} s", allowed_seconds);
    }
    return fmt::format("it took {:.3f} s, and the limit is {:g} s",
                       static_cast<double>(run.cpu_us) / 1e6, allowed_seconds);
}

}  // namespace

Examiner::Examiner(const Problem& problem, const Program& program, Limits limits,
                   const Program* against)
    : problem_(problem),
      program_(program),
      limits_(limits),
      against_(against),
      command_(program.command(limits.memory_mib)) {}

double Examiner::allowed_seconds() const {
    return limits_.seconds * (limits_.language_allowance ? program_.language.time_factor : 1) *
           (program_.sanitized ? sanitizer_slowdown : 1);
}

RunLimits Examiner::run_limits() const {
    const std::int64_t stated_kib = std::int64_t{limits_.memory_mib} * 1024;
    std::int64_t memory_kib = stated_kib;
    // For these the figure is only a backstop: the runtime itself needs much of it.
    constexpr std::int64_t runtime_kib = std::int64_t{512} * 1024;
    if (program_.language.limits_own_heap) memory_kib = 2 * stated_kib + runtime_kib;
    if (program_.sanitized) memory_kib = 8 * stated_kib + runtime_kib;
    const double allowed_us = allowed_seconds() * 1e6;
    return {.cpu_us = static_cast<std::int64_t>(allowed_us * overrun),
            .wall_us = static_cast<std::int64_t>(2 * allowed_us) + 500'000,
            .memory_kib = memory_kib,
            .stack_kib = program_.sanitized ? 4 * stated_kib : stated_kib,
            .output_bytes = std::int64_t{limits_.output_mib} * 1024 * 1024};
}

Trial Examiner::examine(Runner& runner, std::string input) const {
    if (against_ == nullptr) {
        std::string answer = problem_.solve(input);
        return examine(runner, std::move(input), std::move(answer));
    }
    const Examiner other(problem_, *against_, limits_);
    Trial standard = other.examine(runner, input);
    if (!standard.passed()) {
        throw KitError(fmt::format(
            "{}, the solution to compare against, is itself at fault ({}: {}). Stress it first.",
            against_->label, code_of(standard.verdict), standard.fault.message));
    }
    return examine(runner, std::move(input), std::move(standard.run.output));
}

Trial Examiner::examine(Runner& runner, std::string input, std::string answer) const {
    Trial trial;
    trial.input = std::move(input);
    trial.answer = std::move(answer);
    const bool try_fork = server_ && server_->false_alarms < most_false_alarms;
    if (try_fork && passes_in_fork(runner, trial)) return trial;

    trial.run = runner.run(command_, trial.input, run_limits());
    if (trial.run.start_error != 0) {
        throw UsageError(fmt::format(
            "cannot start {}: {}. Check that it was built for this machine, and that any "
            "interpreter that it names exists.",
            program_.label, std::generic_category().message(trial.run.start_error)));
    }
    decide(trial);
    if (try_fork && trial.passed()) ++server_->false_alarms;
    return trial;
}

bool Examiner::passes_in_fork(Runner& runner, Trial& trial) const {
    std::optional<RunResult> run = runner.run_forked(server_->command, trial.input, run_limits());
    if (!run || problem_.check(trial.input, trial.answer, run->output)) return false;
    trial.run = std::move(*run);
    trial.forked = true;
    return true;
}

Examiner Examiner::with_server(const Program& server) const {
    Examiner quick = *this;
    quick.server_ = std::make_shared<Server>();
    quick.server_->command = server.command(limits_.memory_mib);
    return quick;
}

Examiner Examiner::without_server() const { return {problem_, program_, limits_, against_}; }

void Examiner::decide(Trial& trial) const {
    const RunResult& run = trial.run;
    const auto give = [&](Verdict verdict, std::string message) {
        trial.verdict = verdict;
        trial.fault = {std::move(message)};
    };
    // A signal alone never means MLE; the runtime's own report of a refused allocation does.
    const std::string& refusal = program_.language.out_of_memory;
    const bool refused_memory =
        !run.succeeded() && !refusal.empty() && contains(run.errors, refusal);

    if (run.stop == Stop::output) {
        give(Verdict::OLE,
             fmt::format("it printed more than the limit of {} MiB", limits_.output_mib));
    } else if (run.memory_kib > run_limits().memory_kib || refused_memory) {
        give(Verdict::MLE,
             fmt::format("it wanted more memory than the limit of {} MiB", limits_.memory_mib));
    } else if (run.stop == Stop::cpu || run.stop == Stop::wall ||
               (run.stop == Stop::none &&
                static_cast<double>(run.cpu_us) > allowed_seconds() * 1e6)) {
        give(Verdict::TLE, describe_timeout(run, allowed_seconds()));
    } else if (!run.succeeded()) {
        give(Verdict::RE, describe_crash(run));
    } else if (auto fault = problem_.check(trial.input, trial.answer, run.output)) {
        trial.verdict = Verdict::WA;
        trial.fault = std::move(*fault);
    }
}

}  // namespace cpkit
