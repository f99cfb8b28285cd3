#include "checker/judge/hints.hpp"

#include <fmt/core.h>
#include <array>

#include "checker/base/text.hpp"

namespace cpkit {
namespace {

/// Lines under #if are passed over, since they are usually switched off on a judge.
bool opens_files(std::string_view source) {
    constexpr std::array signs{"freopen", "fopen", "fstream ", "new File", "open('", "open(\""};
    int conditions = 0;
    for (const std::string& line : filled_lines(source)) {
        conditions += line.starts_with("#if") ? 1 : line.starts_with("#endif") ? -1 : 0;
        const std::string_view code = std::string_view(line).substr(0, line.find("//"));
        if (conditions > 0 || code.starts_with('#') || contains(code, "/dev/std")) continue;
        if (std::any_of(signs.begin(), signs.end(),
                        [&](const char* sign) { return contains(code, sign); }))
            return true;
    }
    return false;
}

std::string without_spaces(std::string text) {
    std::erase_if(text, [](char c) { return ascii_spaces.find(c) != std::string_view::npos; });
    return text;
}

void add_output_slips(const Trial& trial, std::vector<Slip>& slips) {
    const std::string printed = without_spaces(trial.run.output);
    const std::string wanted = without_spaces(trial.answer);
    const auto adds = [&](const char* mark) {
        return contains(printed, mark) && !contains(wanted, mark);
    };
    if (printed == wanted) {
        slips.push_back(
            {"Spaces or line ends",
             "The characters are right, but the spaces or line ends between them are not."});
    } else if (!wanted.empty() && printed.ends_with(wanted) &&
               (adds(":") || adds("?") || adds("：") || adds("？"))) {
        slips.push_back({"Prints prompts",
                         "A judge compares all that is printed. Print the answer alone, with no "
                         "prompt or label."});
    }
}

void add_crash_slips(const Examiner& examiner, const Trial& trial, std::vector<Slip>& slips) {
    const RunResult& run = trial.run;
    if (run.exit_status != 0 && !examiner.problem().check(trial.input, trial.answer, run.output)) {
        slips.push_back({"Right output, wrong exit status",
                         fmt::format("The output is right, but a judge takes exit status {} for a "
                                     "crash. End the program with status 0, as in \"return 0;\".",
                                     run.exit_status)});
    }
    for (const auto& [trigger, advice] : examiner.program().language.crash_hints) {
        if (contains(run.errors, trigger)) slips.push_back({trigger, advice});
    }
    if (trial.verdict != Verdict::RE) {
        slips.push_back(
            {"A thread crashed",
             "One of its threads died of the error above, and the program ended without it."});
    }
}

}  // namespace

bool has_crashed(const Trial& trial) {
    return trial.verdict == Verdict::RE ||
           (trial.verdict == Verdict::WA && contains(trial.run.errors, "Exception in thread "));
}

bool is_tiny(const Problem& problem, std::string_view input) {
    constexpr std::int64_t most_cells = 12;
    return problem.enumeration() != nullptr &&
           problem.shrinking()->measure(input).size <= most_cells;
}

std::vector<Slip> slips_in(const Examiner& examiner, const Trial& trial) {
    const Program& program = examiner.program();
    const RunResult& run = trial.run;
    std::vector<Slip> slips;
    const bool refused = program.confinement && (contains(run.errors, "Permission denied") ||
                                                 contains(run.errors, "Operation not permitted"));
    if (refused) {
        slips.push_back({"Uses files",
                         "As on a judge, it may not open other files or use the network. Read "
                         "standard input, and print to standard output."});
    } else if (trim(run.output).empty() && opens_files(program.source)) {
        slips.push_back(
            {"Uses files",
             "It printed nothing, and it opens a file. The judge uses standard input and output. "
             "Remove any freopen or file stream, or put it between #ifndef ONLINE_JUDGE and "
             "#endif."});
    }
    if (has_crashed(trial)) add_crash_slips(examiner, trial, slips);
    if (trial.verdict == Verdict::WA) add_output_slips(trial, slips);
    if (trial.verdict == Verdict::TLE && run.error_bytes > static_cast<std::int64_t>(mebibyte)) {
        slips.push_back({"Debugging output",
                         fmt::format("It wrote {} to standard error. Judges ignore that, but "
                                     "writing it takes time. Remove the debugging output.",
                                     counted(run.error_bytes, "byte"))});
    }
    for (const std::string_view warning : split_lines(program.compiler_warnings)) {
        const std::string advice = first_hint(program.language.warning_hints, warning);
        if (advice.empty() || trial.verdict == Verdict::WA) continue;
        slips.push_back(
            {"A compiler warning",
             fmt::format("At {}: {}", warning.substr(0, warning.find(": warning")), advice)});
        break;
    }
    if (slips.empty() && is_resource_verdict(trial.verdict) &&
        is_tiny(examiner.problem(), trial.input)) {
        slips.push_back(
            {"Runs away on a tiny input",
             "On so small an input, a loop never ends or an array is huge. Does your search "
             "mark each cell as seen, and stop when there is no route?"});
    }
    return slips;
}

std::vector<std::string> hints_for(const Examiner& examiner, const Trial& trial) {
    std::vector<std::string> hints;
    for (Slip& slip : slips_in(examiner, trial)) hints.push_back(std::move(slip.advice));
    return hints;
}

}  // namespace cpkit
