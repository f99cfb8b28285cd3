#include "checker/judge/checkup.hpp"

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/run/build/toolchain.hpp"

namespace cpkit {
namespace {

/// Empty if the program doubles its input.
std::string complaint_about(const Program& program, Runner& runner) {
    if (program.compile_error)
        return "a tiny program does not compile: " + program.compile_error->first_errors;
    constexpr int memory_mib = 256;
    const RunResult run = runner.run(program.command(memory_mib), "21\n", compiler_limits());
    if (run.succeeded() && trim(run.output) == "42") return "";
    return "a tiny program does not run properly: " + std::string(trim(run.errors));
}

}  // namespace

Checkup check_language(const Builder& builder, Runner& runner, const Language& language,
                       const BuildOptions& options) {
    const bool sanitize = options.variant == Variant::sanitized;
    Checkup checkup{language.id + (sanitize ? "-sanitize" : ""),
                    language.name + (sanitize ? " with --sanitize" : "")};
    try {
        checkup.detail = find_tool(language, runner).path;
    } catch (const UsageError& missing) {
        return {checkup.id, checkup.name, Checkup::State::missing, missing.what()};
    }
    if (language.hello.empty()) {
        return {checkup.id, checkup.name, Checkup::State::untested,
                "its entry has no hello program"};
    }

    Program hello;
    hello.label = checkup.name;
    hello.file = language.source;
    hello.language = language;
    hello.source = language.hello;
    const std::string complaint = complaint_about(builder.compile(runner, hello, options), runner);
    if (complaint.empty()) return checkup;
    checkup.state = Checkup::State::broken;
    checkup.detail = split_lines(complaint).front();
    if (!language.install.empty()) checkup.detail += " Try: " + language.install;
    return checkup;
}

}  // namespace cpkit
