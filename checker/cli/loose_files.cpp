#include "checker/cli/loose_files.hpp"

#include <fmt/format.h>

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/package/catalogue.hpp"
#include "checker/package/programs/program_problem.hpp"
#include "checker/problem/spec_plan.hpp"

namespace cpkit {
namespace {

fs::path existing_file(const std::string& option, const std::string& name) {
    std::error_code ignored;
    if (!fs::exists(name, ignored))
        throw UsageError(
            fmt::format("there is no file {}, which {} names. Check the path.", name, option));
    return name;
}

}  // namespace

void LooseFiles::declare_inputs(Arguments& arguments) {
    arguments.text("--spec", "SPEC", source_.spec,
                   "In place of PROBLEM: an input spec, as a file or the text itself");
    arguments.text("--statement", "FILE", source_.statement,
                   "In place of PROBLEM: read the spec, samples and limits from this");
    arguments.text("--samples", "DIR", source_.samples,
                   "Run these first; alone, guess the spec from them");
}

void LooseFiles::declare_reference(Arguments& arguments) {
    arguments.text("--ref", "FILE", reference_,
                   "In place of PROBLEM: a solution known to be right");
}

void LooseFiles::declare(Arguments& arguments) {
    declare_reference(arguments);
    declare_inputs(arguments);
    arguments.text("--gen", "FILE", generator_,
                   "In place of PROBLEM: a generator, which gets the seed last. \"gen.py 8\" gives "
                   "it 8 first");
    arguments.text("--validator", "FILE", validator_, "With --ref: says which inputs are valid");
    arguments.text("--checker", "FILE", checker_,
                   "With --ref: judges outputs, in place of comparing tokens");
    arguments.text("--convention", "NAME", convention_,
                   "How those two are called: testlib (default) or icpc");
    arguments.flag("--ignore-case", comparison_.ignore_case, "Tokens may differ in letter case");
    arguments.flag("--exact-spaces", comparison_.exact_spaces, "White space must match too");
    const auto tolerance = [&](const std::string& name, bool absolute, bool relative,
                               const std::string& help) {
        const auto read = [=, this](const std::string& given) {
            if (!is_tolerance(given))
                throw UsageError(
                    fmt::format("{} takes a number such as 1e-6, not {}.", name, excerpt(given)));
            if (absolute) comparison_.absolute_tolerance = given;
            if (relative) comparison_.relative_tolerance = given;
        };
        arguments.option(name, "E", read, help);
    };
    tolerance("--tolerance", true, true, "Numbers may be off by E, absolute or relative");
    tolerance("--absolute-tolerance", true, false, "Numbers may be off by E");
    tolerance("--relative-tolerance", false, true, "Numbers may be off by E times the answer");
}

std::vector<std::string> LooseFiles::input_arguments() const {
    std::vector<std::string> words;
    if (source_.spec) words.insert(words.end(), {"--spec", *source_.spec});
    if (source_.statement) words.insert(words.end(), {"--statement", *source_.statement});
    if (source_.samples) words.insert(words.end(), {"--samples", *source_.samples});
    return words;
}

std::vector<std::string> LooseFiles::as_arguments() const {
    std::vector<std::string> words = input_arguments();
    const auto add = [&](const char* name, const std::string& value) {
        if (!value.empty()) words.insert(words.end(), {name, value});
    };
    add("--gen", generator_.value_or(""));
    add("--ref", reference_.value_or(""));
    add("--validator", validator_.value_or(""));
    add("--checker", checker_.value_or(""));
    add("--convention", convention_.value_or(""));
    add("--absolute-tolerance", comparison_.absolute_tolerance);
    add("--relative-tolerance", comparison_.relative_tolerance);
    if (comparison_.ignore_case) words.emplace_back("--ignore-case");
    if (comparison_.exact_spaces) words.emplace_back("--exact-spaces");
    return words;
}

/// The file's name may have spaces too, so the longest start that names a file is the file.
ProgramFamily LooseFiles::family() const {
    const std::string call = generator_.value_or("");
    std::error_code ignored;
    std::size_t end = call.size();
    while (end != std::string::npos && end > 0 && !fs::exists(call.substr(0, end), ignored))
        end = call.rfind(' ', end - 1);
    if (end == std::string::npos || end == 0) end = call.size();
    const std::vector<std::string_view> words = split_words(std::string_view(call).substr(end));
    return {{"random", "What the generator prints"},
            existing_file("--gen", call.substr(0, end)),
            {words.begin(), words.end()}};
}

void LooseFiles::look_beside(const fs::path& solution, Progress& progress) {
    const FoundBeside found = cpkit::look_beside(solution);
    source_ = found.source;
    if (!source_.spec && !source_.statement) generator_ = found.generator;
    std::vector<std::string> taken;
    for (const auto& one : {source_.spec, source_.statement, generator_}) {
        if (one) taken.push_back(*one);
    }
    if (source_.samples) taken.push_back("the samples in " + *source_.samples);
    if (!taken.empty())
        progress.note(
            fmt::format("took {}, from beside {}", join(taken, " and "), file_label(solution)));
}

std::unique_ptr<Problem> LooseFiles::open_for(std::string& problem_name, std::string& solution,
                                              bool needs_inputs, std::optional<double> time_limit,
                                              Progress& progress) {
    if (given() && !solution.empty()) {
        throw UsageError(
            "--gen and --ref, and the options that go with them, take the place of PROBLEM. Give "
            "one or the other.");
    }
    if (given()) problem_name.swap(solution);
    if (solution.empty()) {
        throw UsageError(
            fmt::format("{} is required. Give PROBLEM SOLUTION, or SOLUTION --ref REFERENCE.",
                        given() || !problem_name.empty() ? "SOLUTION" : "PROBLEM"));
    }
    if (!given()) return open_problem(problem_name);
    if (!reference_)
        throw UsageError(
            "loose files need --ref REFERENCE: a solution that is right, however slow.");
    // A given input needs no source, and must not be held to one that the user did not ask for.
    if (!generator_ && !source_.is_given() && needs_inputs) look_beside(solution, progress);
    if (!generator_ && !source_.is_given() && needs_inputs) {
        throw UsageError(fmt::format(
            "nothing beside {} says what the input looks like. Save the problem there as "
            "statement.md, or add --statement FILE, --spec SPEC, --samples DIR or --gen GENERATOR.",
            file_label(solution)));
    }
    return open(time_limit);
}

void LooseFiles::add_comparison(const statement::Judging& judging, Programs& programs) const {
    if (checker_ && comparison_.flags() != Comparison{}.flags()) {
        throw UsageError(
            "--checker takes the place of comparing tokens, so leave out the options for case, "
            "spaces and tolerance.");
    }
    const std::optional<Convention> convention = parse_convention(convention_.value_or("testlib"));
    if (!convention)
        throw UsageError(fmt::format("--convention takes testlib or icpc, not {}.",
                                     excerpt(convention_.value_or(""))));
    programs.convention = *convention;
    programs.convention_remedy = "add --convention {}";
    if (checker_) {
        programs.checkers = {existing_file("--checker", *checker_)};
        return;
    }
    Comparison comparison = comparison_;
    comparison.ignore_case = comparison.ignore_case || judging.ignore_case;
    if (comparison.absolute_tolerance.empty() && comparison.relative_tolerance.empty()) {
        comparison.absolute_tolerance = comparison.relative_tolerance = judging.tolerance;
        programs.doubts.rounding = source_.is_given() && !source_.statement;
    }
    programs.doubts.several_answers = judging.several_answers;
    programs.checker_flags = comparison.flags();
}

std::unique_ptr<Problem> LooseFiles::open(std::optional<double> time_limit) const {
    DescribedInputs inputs = describe_inputs(source_, !generator_);
    if (inputs.judging.interactive)
        throw UsageError(*source_.statement +
                         " describes an interactive problem, which the kit cannot run.");
    if (source_.is_given() && !inputs.spec && !generator_)
        throw UsageError(no_spec_message(source_));

    Manifest manifest;
    // The reference's own limit follows from it.
    manifest.limits = {time_limit.value_or(inputs.judging.seconds.value_or(2)),
                       inputs.judging.memory_mib.value_or(512), 64};
    manifest.limits.set_elsewhere = source_.statement.has_value();
    manifest.spec_is_made = inputs.spec && inputs.is_made;
    Programs& programs = manifest.programs;
    add_comparison(inputs.judging, programs);
    if (reference_) programs.reference = existing_file("--ref", *reference_);
    if (generator_) programs.families = {family()};
    if (validator_) programs.validators = {existing_file("--validator", *validator_)};
    programs.spec = std::move(inputs.spec);
    programs.samples = std::move(inputs.samples);
    programs.doubts.skips_inputs = programs.spec_generates();
    if (programs.spec_generates()) plan_by_spec(manifest);
    return make_program_problem(std::move(manifest));
}

}  // namespace cpkit
