#include "checker/base/text.hpp"
#include "checker/judge/scorecard.hpp"
#include "checker/judge/test_plan.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

using Named = std::pair<std::string, std::string>;

std::vector<Named> every_solution() {
    std::vector<Named> all;
    for (const auto& problem : open_all_problems()) {
        for (const KnownSolution& solution : problem->manifest().solutions) {
            all.emplace_back(problem->manifest().id, solution.name);
        }
    }
    return all;
}

class Solution : public testing::TestWithParam<Named> {};

TEST_P(Solution, GetsItsDeclaredVerdict) {
    Lab lab(GetParam().first);
    const Verdict declared = lab.problem->manifest().find_solution(GetParam().second)->verdict;
    // A short limit saves sitting through time-outs, and a long one keeps them from hiding an MLE.
    if (is_resource_verdict(declared)) lab.limits.seconds = declared == Verdict::TLE ? 0.2 : 20;
    const Examiner& examiner = lab.solution(GetParam().second);
    const Scorecard card = judge(lab.crew, examiner, planned_tests(*lab.problem, 1), lab.progress);
    EXPECT_EQ(card.verdict, declared) << card.first_failure_name;
    if (declared == Verdict::AC) {
        const bool packs = lab.problem->packing() != nullptr;
        EXPECT_EQ(lab.stress(examiner, {{.cases = packs ? 3000 : 300}}).verdict, Verdict::AC);
    }
}

TEST_P(Solution, GetsTheSameVerdictsThroughAForkServer) {
    Lab lab(GetParam().first);
    lab.limits.seconds = 20;
    const Examiner& plain = lab.solution(GetParam().second);
    const Examiner quick = lab.with_server(plain);
    const std::vector<Size>& sizes = lab.problem->manifest().stress_sizes;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Size size = sizes[seed % std::min<std::size_t>(sizes.size(), 3)];
        const int cases = seed % 2 == 0 ? 1 : small_cases_per_run(*lab.problem);
        const std::string input = lab.problem->generate({"random", size, true, cases, seed});
        const Trial expected = lab.run(plain, input);
        const Trial trial = lab.run(quick, input);
        EXPECT_EQ(trial.verdict, expected.verdict);
        EXPECT_EQ(trial.run.output, expected.run.output);
        EXPECT_EQ(trial.forked, expected.passed());
    }
}

INSTANTIATE_TEST_SUITE_P(Every, Solution, testing::ValuesIn(every_solution()),
                         [](const auto& row) { return row.param.first + "_" + row.param.second; });

TEST(ProblemFolders, ListEverySolutionFile) {
    for (const auto& problem : open_all_problems()) {
        for (const auto& entry : fs::recursive_directory_iterator(source_folder / "solutions" /
                                                                  problem->manifest().id)) {
            if (entry.path().extension() != ".cpp" && entry.path().extension() != ".py") continue;
            EXPECT_NE(problem->manifest().find_solution(entry.path().stem().string()), nullptr)
                << entry;
        }
    }
}

TEST(ProblemFolders, HoldRightAnswersAndQuoteTheirSamples) {
    for (const auto& problem : open_all_problems()) {
        const fs::path& folder = problem->manifest().folder;
        EXPECT_EQ(problem->solve(read_file(folder / "counterexample.in")),
                  read_file(folder / "counterexample.ans"));
        const std::string input = read_file(folder / "samples/1.in");
        const std::string answer = read_file(folder / "samples/1.ans");
        EXPECT_EQ(problem->solve(input), answer);
        for (const char* statement : {"statement.md", "statement.zh.md"}) {
            EXPECT_THAT(read_file(folder / statement), HasSubstr("```text\n" + input + "```"));
            EXPECT_THAT(read_file(folder / statement), HasSubstr("```text\n" + answer + "```"));
        }
    }
}

TEST(ProblemFolders, RefuteTheirNaiveSolutions) {
    for (const auto& problem : open_all_problems()) {
        Lab lab(problem->manifest().id);
        const std::string input = read_file(problem->manifest().folder / "counterexample.in");
        EXPECT_EQ(lab.run(lab.solution("naive_bfs"), input).verdict, Verdict::WA);
    }
}

TEST(SharedMaterial, TheSeedProgramsPassAndTheSamplesAreReproduced) {
    REQUIRE_SHARED();
    const Sandbox sandbox;
    for (const std::string id : {"rescue", "maze"}) {
        const fs::path samples = shared_folder / "samples" / id;
        EXPECT_EQ(sandbox.cpkit({"solve", id, samples / "1.in"}).out, read_file(samples / "1.ans"));
        const fs::path seed = shared_folder / "seed" / (id + ".cpp");
        EXPECT_EQ(sandbox.cpkit({"stress", id, seed, "--cases", "1000"}).status, 0);
        EXPECT_EQ(sandbox.cpkit({"judge", id, seed, "--data", samples}).status, 0);
    }
}

}  // namespace
}  // namespace cpkit::test
