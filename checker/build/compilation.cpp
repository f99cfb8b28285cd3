#include "checker/build/compilation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/build/compiler_output.hpp"

namespace cpkit {
namespace {

constexpr const char* facts_file = ".facts";

class Compiler {
  public:
    Compiler(const fs::path& folder, const Program& program, Placeholders placeholders,
             const std::optional<Confinement>& confinement, Runner& runner)
        : folder_(folder),
          source_(program.source),
          language_(program.language),
          placeholders_(std::move(placeholders)),
          confinement_(confinement),
          runner_(runner) {
        write_files({{folder / source_name(), without_coding_line(program.source)}},
                    Existing::replace);
    }

    std::string& source_name() { return placeholders_.values["source"]; }

    RunResult attempt(const std::string& standard) {
        if (language_.compile.empty()) return {};
        placeholders_.values["std"] = standard;
        const RunResult result = run();
        return !result.succeeded() && rename_as_asked(result.output) ? run() : result;
    }

  private:
    RunResult run() {
        // The hints are triggered by English messages.
        const Command command{expand(language_.compile, placeholders_),
                              {"LC_ALL=C.UTF-8", "LANGUAGE=en"},
                              folder_,
                              true,
                              confinement_};
        RunResult result = runner_.run(command, "", compiler_limits());
        if (result.start_error != 0) {
            throw UsageError(fmt::format("cannot start {}: {}.", command.arguments[0],
                                         std::generic_category().message(result.start_error)));
        }
        // These are not the source's fault, so none may become its verdict.
        const auto says = [&](const char* words) {
            return !result.succeeded() && contains(result.output, words) &&
                   !contains(source_, words);
        };
        if (says("No space left on device") || says("Disk quota exceeded")) {
            throw UsageError(
                "the compiler ran out of disk space. Free some, or point XDG_CACHE_HOME and TMPDIR "
                "at another disk.");
        }
        if (result.stop == Stop::none && says("Killed signal terminated program")) {
            throw UsageError(
                "the system ended the compiler, as it does when memory is short. Try again with -j "
                "1.");
        }
        return result;
    }

    /// javac says what the file must be called, which saves parsing Java.
    bool rename_as_asked(std::string_view output) {
        const std::size_t at = output.find(language_.rename_after);
        if (language_.rename_after.empty() || at == std::string_view::npos) return false;
        output.remove_prefix(at + language_.rename_after.size());
        const std::string name = fs::path(trim(take_line(output))).filename();
        std::error_code error;
        fs::rename(folder_ / source_name(), folder_ / name, error);
        if (!error) source_name() = name;
        return !error;
    }

    const fs::path& folder_;
    const std::string& source_;
    const Language& language_;
    Placeholders placeholders_;
    const std::optional<Confinement>& confinement_;
    Runner& runner_;
};

CompileError error_of(const RunResult& result, const Language& language) {
    const std::string errors = first_errors(result.output);
    if (result.stop == Stop::none) return {errors, first_hint(language.compile_hints, errors)};
    const RunLimits limits = compiler_limits();
    return {errors,
            fmt::format("The compiler was stopped at its limit of {} s, {} MiB of memory or "
                        "{} MiB of output. Look for a huge array with initial values, or "
                        "an #include or template that never ends.",
                        limits.cpu_us / 1'000'000, limits.memory_kib / 1024,
                        limits.output_bytes / 1024 / 1024)};
}

std::string standard_note(const std::string& used, const std::string& usual, std::string_view why) {
    const std::vector<std::string_view> errors = error_lines(why);
    return fmt::format("built with -std={}, because -std={} gives: {}", used, usual,
                       errors.empty() ? "an error" : errors.front());
}

}  // namespace

std::string without_coding_line(std::string source) {
    std::string_view rest = source;
    for (int line_number = 1; line_number <= 2; ++line_number) {
        const std::string_view line = trim(take_line(rest));
        const std::size_t at = std::min(line.find("coding:"), line.find("coding="));
        if (line.starts_with('#') && at != std::string_view::npos) {
            source[static_cast<std::size_t>(line.data() - source.data()) + at] = 'C';
        }
    }
    return source;
}

void BuildFacts::save(const fs::path& folder) const {
    write_files(
        {{folder / facts_file, join({source_name, main_class, standard_note, warnings}, "\n")}},
        Existing::replace);
}

BuildFacts BuildFacts::load(const fs::path& folder) {
    const std::string text = read_file(folder / facts_file);
    std::string_view rest = text;
    BuildFacts facts;
    for (std::string* field : {&facts.source_name, &facts.main_class, &facts.standard_note}) {
        *field = take_line(rest);
    }
    facts.warnings = rest;
    return facts;
}

Compilation compile_in(const fs::path& folder, const Program& program,
                       const std::vector<std::string>& standards, Placeholders placeholders,
                       const std::optional<Confinement>& confinement, Runner& runner) {
    Compiler compiler(folder, program, std::move(placeholders), confinement, runner);
    const RunResult usual = compiler.attempt(standards.empty() ? "" : standards.front());
    Compilation result;
    RunResult best = usual;
    for (std::size_t i = 1; i < standards.size() && !best.succeeded() && usual.stop == Stop::none;
         ++i) {
        RunResult other = compiler.attempt(standards[i]);
        if (other.succeeded()) {
            result.facts.standard_note = standard_note(standards[i], standards[0], usual.output);
        }
        // Among failures, the one with the fewest errors shows what no standard would forgive.
        if (other.succeeded() ||
            error_lines(other.output).size() < error_lines(best.output).size()) {
            best = std::move(other);
        }
    }

    result.facts.source_name = compiler.source_name();
    if (!best.succeeded()) {
        result.error = error_of(best, program.language);
        return result;
    }
    constexpr std::size_t most_warning_bytes = 65536;
    result.facts.warnings = best.output.substr(0, most_warning_bytes);
    if (contains(join(program.language.run, " "), "{main_class}")) {
        result.facts.main_class =
            find_main_class(folder / "classes", fs::path(result.facts.source_name).stem().string());
        if (result.facts.main_class.empty()) {
            result.error = {"no class has a main method",
                            "Add \"public static void main(String[] args)\"."};
        }
    }
    return result;
}

}  // namespace cpkit
