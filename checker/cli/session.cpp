#include "checker/cli/session.hpp"

#include <fmt/format.h>

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/explain/stack_sample.hpp"
#include "checker/judge/hints.hpp"
#include "checker/judge/test_plan.hpp"
#include "checker/judge/time_rule.hpp"
#include "checker/package/catalogue.hpp"
#include "checker/run/build/folder_program.hpp"
#include "checker/run/build/search_paths.hpp"
#include "checker/run/linux/os.hpp"

namespace cpkit {

void RunOptions::declare(Arguments& arguments) {
    arguments.seconds("--time-limit", time_limit, "CPU time for a run, in place of the problem's");
    arguments.count("--memory-limit", "MIB", memory_limit, 65536,
                    "Memory for a run, in place of the problem's");
    arguments.count("-j,--jobs", "N", jobs, 256, "Programs run at once (default: all cores)");
    arguments.text("--std", "STANDARD", standard, "The C or C++ standard, such as c++11");
    arguments.text("--flags", "FLAGS", flags, "More compiler flags, such as \"-O0 -DDEBUG\"");
    arguments.flag("--unconfined", unconfined, "Let programs use your files and the network");
}

std::vector<std::string> RunOptions::as_arguments() const {
    std::vector<std::string> words;
    if (time_limit) words.push_back(fmt::format("--time-limit={}", *time_limit));
    if (memory_limit) words.push_back(fmt::format("--memory-limit={}", *memory_limit));
    if (standard) words.push_back("--std=" + *standard);
    if (flags) words.push_back("--flags=" + *flags);
    if (unconfined) words.emplace_back("--unconfined");
    return words;
}

Session::Session(Context& context, const std::string& problem_name, RunOptions options)
    : Session(context, open_problem(problem_name), std::move(options)) {}

Session::Session(Context& context, std::unique_ptr<Problem> problem, RunOptions options)
    : context_(context),
      problem_(std::move(problem)),
      options_(std::move(options)),
      pool_(static_cast<int>(options_.jobs.value_or(os::usable_cores()))),
      builder_([&context](const std::string& label) {
          context.console.update({"Compiling " + label});
      }) {}

/// A file wins over a solution of the same name: it is the one that the user can see.
fs::path Session::locate(const std::string& name) const {
    std::error_code ignored;
    const bool exists = name == "-" || fs::exists(name, ignored);
    const KnownSolution* known = problem_->manifest().find_solution(name);
    if (known != nullptr && (!exists || fs::is_directory(name, ignored))) return known->file;
    if (exists) return name;
    if (problem_->manifest().solutions.empty())
        throw UsageError(fmt::format("there is no file {}. Check the path.", name));

    std::vector<std::string> names;
    for (const KnownSolution& solution : problem_->manifest().solutions)
        names.push_back(solution.name);
    throw UsageError(
        fmt::format("there is no file {}. Check the path, or name one of {}'s own solutions: {}.",
                    name, problem_->manifest().id, join(names, ", ")));
}

BuildOptions Session::build_options() const {
    return {.standard = options_.standard.value_or(""),
            .flags = split_flags(options_.flags.value_or("")),
            .confine = can_confine() && !options_.unconfined ? Confine::runs : Confine::nothing};
}

std::vector<const Program*> Session::build(const std::vector<std::string>& names) {
    std::vector<fs::path> files;
    files.reserve(names.size());
    for (const std::string& name : names) files.push_back(locate(name));
    std::vector<Program> built(names.size());
    pool_.share(names.size(), [&](Runner& runner, std::size_t i) {
        const std::string label = file_label(names[i]);
        // A package's programs are what their names say, and may be folders.
        const bool by_name = problem_->manifest().programs.known_by_name &&
                             (files[i] != names[i] || fs::is_directory(files[i]));
        built[i] =
            by_name ? build_file_or_folder(builder_, runner, files[i], label, build_options(), true)
                    : builder_.build(runner, files[i], label, build_options());
    });

    std::vector<const Program*> programs;
    for (Program& program : built) {
        for (const std::string& note : program.notes)
            context_.console.note(program.label + ": " + note);
        programs.push_back(&programs_.emplace_back(std::move(program)));
    }
    return programs;
}

const Program* Session::sanitized(const Program& program) {
    if (program.language.sanitize.empty()) {
        context_.console.note(program.label +
                              ": --sanitize needs a C or C++ source, so it was skipped");
        return nullptr;
    }
    BuildOptions options = build_options();
    options.variant = Variant::sanitized;
    Program checked = builder_.compile(pool_.lead(), program, options);
    if (checked.compile_error) {
        context_.console.note(program.label + ": --sanitize was skipped, since that build fails: " +
                              checked.compile_error->first_errors);
        return nullptr;
    }
    return &programs_.emplace_back(std::move(checked));
}

const Program* Session::server(const Program& program) {
    std::optional<Program> built = builder_.server(pool_.lead(), program, build_options());
    return built ? &programs_.emplace_back(std::move(*built)) : nullptr;
}

DiagnosisOutcome Session::diagnose(const Judge& judge, const SearchPlan& plan,
                                   const StressResult& result) {
    if (!result.counterexample || result.counterexample->erratic) return {};
    const TestRun& tested = result.counterexample->tested;
    const StopToken deadline =
        diagnosis_deadline(judge, seconds_after(plan, usual_diagnosis_seconds));
    return {cpkit::diagnose(pool_, judge, tested, context_.console, deadline),
            slips_in(judge, tested).empty() && !deadline.stopped(), deadline.stopped()};
}

void Session::locate_runaway(const Judge& judge, TestRun& tested) {
    Program traceable = judge.program();
    const bool shows_stack =
        !traceable.language.sanitize.empty() || traceable.language.syntax == Syntax::python;
    if (!shows_stack || !runs_away(*problem_, tested)) return;
    if (!traceable.language.sanitize.empty()) {
        BuildOptions options = build_options();
        options.variant = Variant::sanitized;
        traceable = builder_.compile(pool_.lead(), traceable, options);
    }
    if (!traceable.compile_error)
        tested.stopped_at = sample_stack(pool_.lead(), this->judge(traceable), tested.input);
}

std::vector<Test> Session::tests(const std::optional<std::string>& folder, std::uint64_t seed) {
    Notes notes;
    std::vector<Test> all =
        folder ? load_tests(*problem_, *folder, notes) : planned_tests(*problem_, seed);
    context_.console.notes(notes);
    return all;
}

Inspection Session::inspection(std::uint64_t seed) {
    return {*problem_, pool_, builder_, context_.console, limits(), build_options(), seed};
}

Judge Session::judge(const Program& program, const Program* against) {
    return {*problem_, program, limits(), against};
}

void Session::prepare_to_generate() {
    context_.console.update({"Building the problem's programs"});
    for (const std::string& warning : problem_->prepare_to_generate())
        context_.console.warning(warning);
}

Limits Session::limits() {
    const Manifest& manifest = problem_->manifest();
    if (manifest.time_rule && !options_.time_limit && !derived_seconds_) {
        context_.console.update({"Timing the accepted solutions"});
        derived_seconds_ = derive_time_limit(manifest, *manifest.time_rule, builder_, pool_);
        context_.console.note(
            fmt::format("the package states no time limit; its accepted solutions give {:g} s here",
                        *derived_seconds_));
    }
    Limits limits = manifest.limits;
    limits.seconds = derived_seconds_.value_or(limits.seconds);
    limits.seconds = options_.time_limit.value_or(limits.seconds);
    limits.memory_mib = static_cast<int>(options_.memory_limit.value_or(limits.memory_mib));
    if (!std::exchange(warned_, true)) {
        for (const std::string& warning :
             {stack_shortage(limits), tolerance_warning(manifest.programs.checker_flags)}) {
            if (!warning.empty()) context_.console.warning(warning);
        }
    }
    return limits;
}

}  // namespace cpkit
