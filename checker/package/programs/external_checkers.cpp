#include "checker/package/programs/external_checkers.hpp"

#include <fmt/format.h>

#include "checker/base/errors.hpp"
#include "checker/base/hash.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/judge/ruling.hpp"
#include "checker/problem/compare.hpp"
#include "checker/run/build/traceback.hpp"

namespace cpkit {
namespace {

constexpr double checker_seconds = 60;

/// A validator may print "bound NAME VALUE LEAST MOST" for each number that it reads.
void read_extents(std::string_view report, std::vector<Extent>& extents) {
    for (const std::string_view line : split_lines(report)) {
        const std::vector<std::string_view> words = split_words(line);
        if (words.size() != 5 || words[0] != "bound") continue;
        const auto value = parse_integer(words[2]);
        const auto least = parse_integer(words[3]);
        const auto most = parse_integer(words[4]);
        if (value && least && most)
            widen(extents, {std::string(words[1]), *least, *most, *value, *value});
    }
}

}  // namespace

ExternalCheckers::ExternalCheckers(const Builder& builder, const Manifest& manifest)
    : builder_(builder),
      manifest_(manifest),
      convention_(manifest.programs.convention),
      usual_flags_{manifest.programs.checker_flags, {}} {
    const bool testlib = convention_ == Convention::testlib;
    const bool by_name = manifest.programs.known_by_name;
    for (const fs::path& file : manifest.programs.validators) {
        validators_.emplace_back(
            builder, JuryProgram::Setup{"validator", file, checker_seconds, testlib, by_name});
    }
    for (const fs::path& file : manifest.programs.checkers) {
        checkers_.emplace_back(
            builder, JuryProgram::Setup{"checker", file, checker_seconds, testlib, by_name});
    }

    const auto is_usual = [&](const PlannedTest& test) {
        return test.flags.checker == usual_flags_.checker && test.flags.validators.empty();
    };
    if (!manifest.tests_as_judged ||
        std::all_of(manifest.tests.begin(), manifest.tests.end(), is_usual))
        return;
    for (const PlannedTest& test : manifest.tests) {
        const auto [known, is_new] =
            flags_by_input_.emplace(content_hash(read_file(test.file)), test.flags);
        if (known->second.checker == test.flags.checker) continue;
        throw UsageError(
            fmt::format("{} has the same input as another test but other flags for the "
                        "output validator, which the kit does not support.",
                        test.file.string()));
    }
}

const TestFlags& ExternalCheckers::flags_for(std::string_view input) const {
    if (flags_by_input_.empty()) return usual_flags_;
    const auto own = flags_by_input_.find(content_hash(input));
    return own != flags_by_input_.end() ? own->second : usual_flags_;
}

void ExternalCheckers::blame(const JuryProgram& program, const RunResult& run,
                             std::string_view input) const {
    const bool icpc_status = run.exit_status == icpc_accepts || run.exit_status == icpc_rejects;
    std::string advice;
    const std::string& remedy = manifest_.programs.convention_remedy;
    if (run.signal == 0 && !remedy.empty() && !died_of_exception(run) &&
        icpc_status == (convention_ == Convention::testlib)) {
        const std::string other = icpc_status ? "icpc" : "testlib";
        advice = fmt::format(" If it follows {}, {}.", other, replace_all(remedy, "{}", other));
    }
    throw JuryError(fmt::format("{} failed: {}.{}", program.label(), program.describe(run), advice),
                    std::string(input));
}

ExternalCheckers::Opinion ExternalCheckers::validate(std::string_view input) const {
    Opinion opinion;
    const auto& flags = flags_for(input).validators;
    for (const JuryProgram& validator : validators_) {
        auto own = flags.find(validator.file().stem());
        if (own == flags.end()) own = flags.find("");
        const RunResult run =
            validator.run({own != flags.end() ? own->second : std::vector<std::string>{}, input});
        const int valid = convention_ == Convention::icpc ? icpc_accepts : 0;
        const int valid_otherwise = icpc_accepts - valid;
        const bool exited = run.signal == 0;
        if (run.stop != Stop::none || (exited && run.exit_status == valid_otherwise &&
                                       !manifest_.programs.convention_remedy.empty())) {
            blame(validator, run, input);
        }
        // A failed assertion is a common way to refuse, so a crash is one too.
        if (!exited || run.exit_status != valid)
            return {fmt::format("{} refuses it: {}", validator.label(), validator.describe(run))};
        read_extents(run.output, opinion.extents);
    }
    return opinion;
}

std::optional<Fault> ExternalCheckers::ask(const JuryProgram& checker, std::string_view input,
                                           std::string_view answer, std::string_view output) const {
    const std::shared_ptr<CacheEntry> desk = builder_.temporary_folder();
    const fs::path feedback = desk->folder / "feedback" / "";
    const std::string input_file = desk->folder / "input";
    const std::string answer_file = desk->folder / "answer";
    const std::string output_file = desk->folder / "output";
    const bool icpc = convention_ == Convention::icpc;
    std::vector<FileToWrite> files{{input_file, std::string(input)},
                                   {answer_file, std::string(answer)}};
    if (!icpc) files.push_back({output_file, std::string(output)});
    write_files(files, Existing::replace);

    RunResult run;
    if (icpc) {
        make_folder(feedback);
        std::vector<std::string> arguments{input_file, answer_file, feedback};
        for (const std::string& flag : flags_for(input).checker) arguments.push_back(flag);
        run = checker.run({arguments, output});
    } else {
        run = checker.run({{input_file, output_file, answer_file}});
    }

    const Ruling ruling = ruling_of(run, convention_);
    if (ruling == Ruling::accepts) return std::nullopt;
    if (!icpc && run.exit_status == 7)
        throw JuryError(checker.label() + " gives points, and the kit supports only pass or fail.");
    // An assert is a way to reject only in a checker that a right answer gets past.
    if (ruling == Ruling::fails ||
        (failed_assertion(run) && (output == answer || ask(checker, input, answer, answer))))
        blame(checker, run, input);

    const std::string message = reason_given(run, feedback);
    return Fault{message.empty() ? "the checker refuses the output"
                                 : "the checker says: " + message};
}

/// Sources are built as UTF-8, so an answer that was saved otherwise must count in that form too.
std::optional<Fault> ExternalCheckers::check(std::string_view input, std::string_view answer,
                                             std::string_view output) const {
    std::optional<Fault> fault = check_bytes(input, answer, output);
    const DecodedText decoded = fault ? decode_text(std::string(answer)) : DecodedText{};
    if (decoded.encoding.empty() || !is_utf8(output) || !is_utf8(input)) return fault;
    fault = check_bytes(input, decoded.text, output);
    if (fault) fault->message += fmt::format(" (the answer was read as {})", decoded.encoding);
    return fault;
}

std::optional<Fault> ExternalCheckers::check_bytes(std::string_view input, std::string_view answer,
                                                   std::string_view output) const {
    if (checkers_.empty()) return compare_tokens(answer, output, flags_for(input).checker);
    for (const JuryProgram& checker : checkers_) {
        std::optional<Fault> fault = ask(checker, input, answer, output);
        if (!fault) continue;
        // A package's answer file need not be a right output, but a reference's must.
        if (manifest_.tests_as_judged || !manifest_.programs.interactor.empty()) return fault;
        if (const auto own = ask(checker, input, answer, answer)) {
            throw JuryError(
                fmt::format(
                    "{} refuses the reference's own output ({}). One of those two is wrong.",
                    checker.label(), own->message),
                std::string(input));
        }
        return fault;
    }
    return std::nullopt;
}

}  // namespace cpkit
