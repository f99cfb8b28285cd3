#include "checker/cli/loose_files.hpp"

#include <fmt/format.h>

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/package/catalogue.hpp"
#include "checker/package/programs/program_problem.hpp"
#include "checker/package/read/tests_folder.hpp"
#include "checker/problem/spec_plan.hpp"
#include "checker/run/build/search_paths.hpp"

namespace cpkit {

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
    declare_comparison(arguments);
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
    for (std::string& word : comparison_.as_arguments()) words.push_back(std::move(word));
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
    const fs::path file = existing_file("--gen", call.substr(0, end));
    return {{"random", "What the generator prints"}, file, {words.begin(), words.end()}};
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
                                              bool needs_inputs, const RunOptions& settings,
                                              Progress& progress) {
    if (!solution.empty() && (!given() || is_package(problem_name))) {
        OpenOptions options = as_additions(settings);
        options.for_search = needs_inputs;
        return open_problem(problem_name, options);
    }
    // A lone source, which no problem's folder or package is.
    std::error_code ignored;
    const bool is_alone = !given() && solution.empty() &&
                          fs::is_regular_file(problem_name, ignored) &&
                          language_by_name(load_languages(), problem_name) != nullptr;
    if (is_alone) reference_ = reference_beside(problem_name);
    if (is_alone && reference_) progress.note(fmt::format("took {} as the reference", *reference_));
    is_used_ = is_alone || given();
    if (is_used_ && !solution.empty()) {
        throw UsageError(
            "--gen and --ref, and the options that go with them, take the place of PROBLEM. Give "
            "one or the other.");
    }
    if (is_used_) problem_name.swap(solution);
    if (solution.empty()) {
        throw UsageError(
            fmt::format("{} is required. Give PROBLEM SOLUTION, or SOLUTION --ref REFERENCE.",
                        given() || !problem_name.empty() ? "SOLUTION" : "PROBLEM"));
    }

    folder_ = FolderSettings::in(fs::path(solution).parent_path()).value_or(FolderSettings{});
    if (folder_.judging.interactive && !settings.interactor && folder_.interactor.empty())
        refuse_without_interactor();
    // A given input needs no source, and must not be held to one that the user did not ask for.
    if (!generator_ && !source_.is_given() && needs_inputs) look_beside(solution, progress);
    if (!generator_ && !source_.is_given() && needs_inputs) {
        throw UsageError(fmt::format(
            "nothing beside {} says what the input looks like. Save the problem there as "
            "statement.md, or add --statement FILE, --spec SPEC, --samples DIR or --gen GENERATOR.",
            file_label(solution)));
    }
    return open(settings);
}

Manifest LooseFiles::manifest_for(const statement::Judging& stated, const FolderSettings& folder,
                                  const RunSettings& settings) const {
    const statement::Judging judging = folder.over(stated);
    Manifest manifest;
    // The reference's own limit follows from it.
    manifest.limits = {settings.time_limit.value_or(judging.seconds.value_or(2)),
                       judging.memory_mib.value_or(512), 64};
    manifest.limits.language_allowance = !judging.seconds;
    Programs& programs = manifest.programs;
    programs.convention =
        settings.convention.value_or(folder.convention.value_or(Convention::testlib));
    comparison_.apply(judging, folder.checker, programs);
    programs.interactor = settings.interactor.value_or(folder.interactor);
    if (judging.interactive && programs.interactor.empty()) refuse_without_interactor();
    programs.input_file = folder.input_file;
    programs.output_file = folder.output_file;
    if (settings.file_io) programs.use_files(*settings.file_io);
    programs.compiler_flags = split_flags(settings.flags.value_or(""));
    programs.lacks_reference = !reference_;
    return manifest;
}

std::unique_ptr<Problem> LooseFiles::open(const RunSettings& settings) const {
    DescribedInputs inputs = describe_inputs(source_, !generator_);
    Manifest manifest = manifest_for(inputs.judging, folder_, settings);
    if (source_.is_given() && !inputs.spec && !generator_)
        throw UsageError(no_spec_message(source_));

    manifest.limits.set_elsewhere = source_.statement || folder_.judging.seconds;
    manifest.spec_is_made = inputs.spec && inputs.is_made;
    Programs& programs = manifest.programs;
    programs.doubts.rounding = programs.doubts.rounding && source_.is_given() && !source_.statement;
    if (reference_) programs.reference = existing_file("--ref", *reference_);
    if (generator_) programs.families = {family()};
    if (validator_) programs.validators = {existing_file("--validator", *validator_)};
    programs.spec = std::move(inputs.spec);
    programs.samples = std::move(inputs.samples);
    programs.doubts.skips_inputs = programs.spec_generates();
    if (programs.spec_generates()) plan_by_spec(manifest);
    return make_program_problem(std::move(manifest));
}

LooseFiles LooseFiles::for_task(const std::string& task) const {
    if (source_.is_given() || generator_ || validator_ || comparison_.has_checker() ||
        (reference_ && !fs::is_directory(*reference_))) {
        throw UsageError(
            "--data holds several tasks, and one file cannot serve them all. Put reference.cpp, "
            "checker.cpp, input.spec or statement.md in each task's folder; or give --ref a folder "
            "with a program named for each task.");
    }
    LooseFiles own = *this;
    fs::path file = reference_ ? program_named(fs::path(*reference_) / task, {task}) : fs::path();
    if (reference_ && file.empty()) file = program_named(*reference_, {task});
    own.reference_ = file.empty() ? std::nullopt : std::optional(file.string());
    return own;
}

OpenOptions LooseFiles::as_additions(const RunOptions& settings) const {
    OpenOptions options = settings.to_open();
    options.source = source_;
    options.amend = [this, settings](Manifest& manifest) {
        Programs& programs = manifest.programs;
        if (reference_) programs.reference = existing_file("--ref", *reference_);
        if (generator_) programs.families = {family()};
        if (validator_) programs.validators = {existing_file("--validator", *validator_)};
        if (comparison_.given()) {
            programs.checkers.clear();
            comparison_.apply({}, {}, programs);
            programs.checker_convention = settings.convention.value_or(
                manifest.id.empty() ? programs.convention : Convention::testlib);
            programs.doubts.rounding = false;
        }
        if (!manifest.id.empty()) return;
        programs.convention = settings.convention.value_or(programs.convention);
        programs.interactor = settings.interactor.value_or(programs.interactor);
        if (settings.file_io) programs.use_files(*settings.file_io);
    };
    return options;
}

std::unique_ptr<Problem> LooseFiles::open_for_tests(const fs::path& solution,
                                                    const LocalTests& local,
                                                    const RunSettings& settings) const {
    Manifest manifest = manifest_for(
        local.judging, FolderSettings::in(solution.parent_path()).value_or(FolderSettings{}),
        settings);
    // The answers are a judge's own, and need not be what a checker would accept as an output.
    manifest.tests_as_judged = true;
    manifest.programs.samples = local.tests;
    return make_program_problem(std::move(manifest));
}

}  // namespace cpkit
