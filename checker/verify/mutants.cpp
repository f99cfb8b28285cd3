#include <fmt/format.h>

#include <atomic>

#include "checker/base/text.hpp"
#include "checker/stress/stress.hpp"
#include "checker/verify/claims.hpp"
#include "checker/verify/mutation.hpp"

namespace cpkit {
namespace {

using Fate = MutantResult::Fate;

/// For each survivor. Small inputs run by the thousand a second, and the worst shapes always run.
constexpr double survivor_search_seconds = 2;

/// Stops at the first test that catches the program.
void judge_mutant(Runner& runner, const Judge& judge, const std::vector<Test>& tests,
                  MutantResult& result) {
    for (const Test& test : tests) {
        if (judge.examine(runner, test.input, test.answer).passed()) continue;
        result.fate = Fate::caught;
        result.caught_by = test.name;
        return;
    }
    result.fate = Fate::equivalent;
}

void stress_survivor(const Inspection& inspection, const Program& program, MutantResult& result) {
    std::optional<Program> server;
    StressOptions options{.plan = {.seed = inspection.seed, .seconds = survivor_search_seconds},
                          .shrink_effort = 0.25};
    options.build_server = [&]() -> const Program* {
        server = inspection.builder.server(inspection.pool.lead(), program, inspection.build);
        return server ? &*server : nullptr;
    };
    Progress unheard;
    const Judge judge(inspection.problem, program, inspection.limits);
    StressResult found = stress(inspection.pool, judge, options, unheard);
    if (!found.counterexample) return;
    result.fate = Fate::hole;
    result.counterexample = std::move(found.counterexample->tested);
}

Claim claim_about(const std::vector<MutantResult>& results) {
    const auto count = [&](Fate fate) {
        return std::count_if(results.begin(), results.end(),
                             [&](const MutantResult& result) { return result.fate == fate; });
    };
    Claim claim{
        "mutants",
        fmt::format("{} to the reference: {} caught, {} that stress cannot tell from it, {} "
                    "that do not compile, {}",
                    counted(std::ssize(results), "change"), count(Fate::caught),
                    count(Fate::equivalent), count(Fate::not_compiled),
                    counted(count(Fate::hole), "hole"))};
    for (const MutantResult& result : results) {
        if (!result.counterexample) continue;
        claim.faults.push_back(fmt::format(
            "With line {} of the reference changed ({}), it passes every test, but stress gets {} "
            "from it.",
            result.line, result.change, code_of(result.counterexample->verdict)));
    }
    return claim;
}

}  // namespace

Claim check_mutants(const Inspection& inspection, const std::vector<Test>& tests,
                    std::vector<MutantResult>& results) {
    const fs::path& file = inspection.problem.manifest().find_solution(reference_name)->file;
    const Program reference =
        inspection.builder.build(inspection.pool.lead(), file, "reference", inspection.build);
    const std::vector<Mutant> mutants = mutants_of(reference.source, reference.language.syntax);

    results.resize(mutants.size());
    std::vector<Program> programs(mutants.size(), reference);
    std::atomic<std::int64_t> done = 0;
    inspection.pool.share(mutants.size(), [&](Runner& runner, std::size_t i) {
        const Mutant& mutant = mutants[i];
        const std::string_view code =
            split_lines(mutant.source).at(static_cast<std::size_t>(mutant.line - 1));
        results[i] = {mutant.line, mutant.change, std::string(trim(code))};
        programs[i].source = mutant.source;
        programs[i] = inspection.builder.compile(runner, programs[i], inspection.build);
        if (!programs[i].compile_error) {
            judge_mutant(runner, {inspection.problem, programs[i], inspection.limits}, tests,
                         results[i]);
        }
        // Each built program holds a descriptor, and there may be more mutants than those.
        programs[i].build.reset();
        const std::int64_t count = ++done;
        inspection.progress.update(
            {"Judging mutants", count, "mutant",
             static_cast<double>(count) / static_cast<double>(mutants.size())});
    });

    std::int64_t survivors = 0;
    for (std::size_t i = 0; i < mutants.size(); ++i) {
        if (results[i].fate != Fate::equivalent) continue;
        inspection.progress.update({"Stressing survivors", ++survivors, "mutant"});
        stress_survivor(
            inspection,
            inspection.builder.compile(inspection.pool.lead(), programs[i], inspection.build),
            results[i]);
    }
    return claim_about(results);
}

}  // namespace cpkit
