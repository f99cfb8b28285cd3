#include "checker/judge/hints.hpp"

#include <fmt/core.h>

#include "checker/base/text.hpp"

namespace cpkit {
namespace {

bool calls_freopen(std::string_view source) {
    for (const std::string_view line : split_lines(source)) {
        if (contains(line.substr(0, line.find("//")), "freopen")) return true;
    }
    return false;
}

}  // namespace

std::vector<std::string> hints_for(const Examiner& examiner, const Trial& trial) {
    const Program& program = examiner.program();
    const RunResult& run = trial.run;
    std::vector<std::string> hints;
    if (trim(run.output).empty() && calls_freopen(program.source)) {
        hints.emplace_back(
            "It printed nothing, and it calls freopen. The judge uses standard input and output, "
            "not files. Remove the call, or put it between #ifndef ONLINE_JUDGE and #endif.");
    }
    if (trial.verdict == Verdict::RE && run.exit_status != 0 &&
        !examiner.problem().check(trial.input, trial.answer, run.output)) {
        hints.push_back(
            fmt::format("The output is right, but a judge takes exit status {} for a "
                        "crash. End the program with status 0, as in \"return 0;\".",
                        run.exit_status));
    }
    if (program.confinement && (contains(run.errors, "Permission denied") ||
                                contains(run.errors, "Operation not permitted"))) {
        hints.emplace_back(
            "As on a judge, it may not open other files or use the network. Read standard input, "
            "and print to standard output.");
    }
    if (trial.verdict == Verdict::TLE && run.error_bytes > static_cast<std::int64_t>(mebibyte)) {
        hints.push_back(
            fmt::format("It wrote {} to standard error. Judges ignore that, but writing "
                        "it takes time. Remove the debugging output.",
                        counted(run.error_bytes, "byte")));
    }
    if (const std::string advice = first_hint(program.language.crash_hints, run.errors);
        trial.verdict == Verdict::RE && !advice.empty()) {
        hints.push_back(advice);
    }
    for (const std::string_view warning : split_lines(program.compiler_warnings)) {
        const std::string advice = first_hint(program.language.warning_hints, warning);
        if (advice.empty() || trial.verdict == Verdict::WA) continue;
        hints.push_back(
            fmt::format("At {}: {}", warning.substr(0, warning.find(": warning")), advice));
        break;
    }
    return hints;
}

}  // namespace cpkit
