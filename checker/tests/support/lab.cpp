#include "checker/tests/support/lab.hpp"

#include "checker/problem/programs/program_problem.hpp"
#include "checker/problem/spec_plan.hpp"

#include "checker/base/text.hpp"
#include "checker/tests/support/fake_runner.hpp"
#include "problems/maze/model/format.hpp"
#include "problems/rescue/model/rules.hpp"

namespace cpkit::test {

namespace {

/// GCC calls this at each block. It ends the program at the limit, and reports the count last.
constexpr const char* step_counter = R"(
#include <stdio.h>
#include <stdlib.h>
#define UNCOUNTED __attribute__((no_sanitize_coverage))
static long steps_taken, steps_allowed = -1;
UNCOUNTED __attribute__((constructor)) static void start_steps() {
    steps_allowed = steps_taken + atol(getenv("STEPS"));
}
UNCOUNTED __attribute__((destructor)) static void report_steps() {
    fprintf(stderr, "steps=%ld", steps_taken);
}
extern "C" UNCOUNTED void __sanitizer_cov_trace_pc() {
    if (++steps_taken != steps_allowed) return;
    report_steps();
    _Exit(0);
}
)";

Behaviour timed_by(StepClock clock) {
    return [clock, runner = std::make_shared<ProcessRunner>()](
               Command command, std::string_view input, RunLimits limits) {
        const std::int64_t allowed = limits.cpu_us * 1000 / clock.nanoseconds_a_step;
        command.environment.push_back("STEPS=" + std::to_string(allowed));
        limits.cpu_us = limits.wall_us = 600'000'000;
        RunResult result = runner->run(command, input, limits);
        const std::size_t report = std::min(result.errors.rfind("steps="), result.errors.size());
        const std::int64_t steps =
            parse_integer(replace_all(result.errors.substr(report), "steps=", "")).value_or(0);
        result.errors.resize(report);
        result.cpu_us = steps * clock.nanoseconds_a_step / 1000;
        if (steps >= allowed) result.stop = Stop::cpu;
        return result;
    };
}

}  // namespace

Lab::Lab(const std::string& problem_id, int workers)
    : problem(open_problem(problem_id)), limits(problem->manifest().limits), pool(workers) {}

Lab::Lab(const std::string& problem_id, StepClock clock)
    : problem(open_problem(problem_id)),
      limits(problem->manifest().limits),
      pool(1, {}, [clock] { return std::make_unique<FakeRunner>(timed_by(clock)); }),
      counts_steps_(true) {
    options.flags = {"-fsanitize-coverage=trace-pc"};
}

const Judge& Lab::solution(const std::string& name) {
    const KnownSolution* known = problem->manifest().find_solution(name);
    fs::path file = known != nullptr ? known->file : fs::path(name);
    if (counts_steps_) file = sandbox.write("counted.cpp", read_file(file) + step_counter);
    programs_.push_back(builder_.build(pool.lead(), file, verbatim(name), options));
    return judges_.emplace_back(*problem, programs_.back(), limits);
}

const Judge& Lab::source(const std::string& text, const std::string& file_name) {
    return solution(sandbox.write(file_name, text));
}

const Judge& Lab::mutant(const std::string& from, const std::string& to) {
    const std::string reference = read_file(problem->manifest().folder / "reference.cpp");
    if (!contains(reference, from)) throw std::logic_error("the reference has no " + from);
    return source(replace_all(reference, from, to));
}

Judge Lab::with_server(const Judge& plain) {
    programs_.push_back(builder_.compile(pool.lead(), plain.program(),
                                         {.variant = Variant::server, .confine = options.confine}));
    if (const auto& error = programs_.back().compile_error)
        throw std::runtime_error(error->first_errors);
    return plain.with_server(programs_.back());
}

TestRun Lab::run(const Judge& judge, const std::string& input) {
    if (const auto& error = judge.program().compile_error)
        throw std::runtime_error(error->first_errors);
    return judge.examine(pool.lead(), input);
}

StressResult Lab::stress(const Judge& judge, StressOptions options) {
    if (!options.plan.cases && !options.plan.seconds) options.plan.seconds = 600;
    return cpkit::stress(pool, judge, options, progress);
}

std::vector<std::string> in_english(const Messages& messages) {
    std::vector<std::string> texts;
    for (const Message& message : messages) texts.push_back(message.english());
    return texts;
}

std::unique_ptr<Problem> problem_of_spec(const std::string& spec, const fs::path& reference) {
    Manifest manifest;
    manifest.programs.reference = reference;
    manifest.programs.spec = std::make_shared<Spec>(spec, verbatim("spec"));
    plan_by_spec(manifest);
    if (!contains(spec, "# large")) manifest.tests.clear();
    return make_program_problem(std::move(manifest));
}

std::vector<std::string> built_in_ids() {
    std::vector<std::string> ids;
    for (const BuiltInProblem& problem : built_in_problems()) ids.emplace_back(problem.id);
    return ids;
}

const std::vector<Manifest>& built_in_manifests() {
    static const std::vector<Manifest> manifests = [] {
        std::vector<Manifest> all;
        for (const auto& problem : open_all_problems()) all.push_back(problem->manifest());
        return all;
    }();
    return manifests;
}

std::vector<Manifest> manifests_for(std::string_view suite) {
    const std::string filter = GTEST_FLAG_GET(filter);
    const bool is_exact = filter.find_first_of("*?-") == std::string::npos;
    return is_exact && !contains(filter, suite) ? std::vector<Manifest>{} : built_in_manifests();
}

std::string rescue_input(const std::vector<std::string>& grids) {
    std::vector<Puzzle> parsed;
    parsed.reserve(grids.size());
    for (const std::string& rows : grids) parsed.push_back({Grid::from_rows(rows)});
    return rescue::RescueRules().write(parsed);
}

std::vector<Grid> rescue_grids(std::string_view input) {
    std::vector<Grid> grids;
    for (Puzzle& puzzle : rescue::RescueRules().parse(input))
        grids.push_back(std::move(puzzle.grid));
    return grids;
}

std::string maze_input(const std::string& rows) {
    return maze::write_input(maze::parse_maze(rows));
}

const Shrunk& shrunk(const StressResult& result) {
    if (!result.counterexample)
        throw std::runtime_error("no counterexample: " + std::string(code_of(result.verdict)));
    return *result.counterexample;
}

}  // namespace cpkit::test
