#include <nlohmann/json.hpp>

#include "checker/base/hash.hpp"
#include "checker/base/text.hpp"
#include "checker/judge/test_plan.hpp"
#include "checker/judge/test_record.hpp"
#include "checker/tests/support/lab.hpp"
#include "checker/workspace/catalogue.hpp"

namespace cpkit::test {
namespace {

using nlohmann::json;

class TestSets : public testing::Test, public Sandbox {};

TEST_F(TestSets, TheRecordRemakesEveryGeneratedTest) {
    for (const auto& problem : open_all_problems()) {
        const std::string id = problem->manifest().id;
        ASSERT_EQ(
            cpkit({"gen", id, "--plan", "--out", id, "--seed", "18446744073709551615"}).status, 0);
        const TestRecord record = TestRecord::load(*this / id).value_or(TestRecord{});
        EXPECT_EQ(record.seed, 18446744073709551615U);
        EXPECT_THAT(record.entries.size(), testing::AllOf(testing::Ge(20U), testing::Le(40U)));
        for (const TestRecord::Entry& entry : record.entries) {
            const std::string input = read(id + "/" + entry.name + ".in");
            EXPECT_EQ(content_hash(input), entry.input_hash);
            EXPECT_EQ(content_hash(read(id + "/" + entry.name + ".ans")), entry.answer_hash);
            const std::vector<std::string_view> words = split_words(entry.command);
            const std::string again =
                words.empty() ? read_file(problem->manifest().folder / entry.copied_from)
                              : cpkit({words.begin() + 1, words.end()}).out;
            EXPECT_TRUE(again == input) << entry.name;
        }
    }
}

TEST_F(TestSets, ASeedDecidesTheBytes) {
    for (const char* folder : {"a", "b"})
        cpkit({"gen", "rescue", "--plan", "--out", folder, "--seed", "5"});
    cpkit({"gen", "rescue", "--plan", "--out", "c", "--seed", "6"});
    EXPECT_EQ(read("a/tests.yaml"), read("b/tests.yaml"));
    EXPECT_NE(read("a/14-small.in"), read("c/14-small.in"));

    // Another seed's set is in the way, record and all.
    EXPECT_EQ(cpkit({"gen", "rescue", "--plan", "--out", "a", "--seed", "6"}).status, 2);
    EXPECT_EQ(read("a/tests.yaml"), read("b/tests.yaml"));
}

TEST_F(TestSets, ACaughtProgramFailsTheSetAndItsTestSurvivesANewSeed) {
    write("rare one.cpp",
          replace_all(read_file(source_folder / "problems/rescue/reference.cpp"),
                      "return here.time;", "return here.time + (rows == 7 && cols == 7);"));
    const json made = json::parse(cpkit({"gen", "rescue", "--plan", "--out", "set", "--catch",
                                         "rare one.cpp", "--catch", "lower_case", "--json"})
                                      .out);
    const std::string name = made["caught"][0]["test"];
    EXPECT_THAT(name, testing::EndsWith("-catches-rare_one"));
    EXPECT_THAT(read("set/" + name + ".in"), testing::StartsWith("1\n7 7\n"));
    EXPECT_EQ(cpkit({"stress", "rescue", "rare one.cpp", "--input", "set/" + name + ".in"}).status,
              1);

    ASSERT_EQ(cpkit({"gen", "rescue", "--plan", "--out", "set", "--seed", "2", "--force"}).status,
              0);
    EXPECT_THAT(read("set/tests.yaml"), HasSubstr("catches: rare one.cpp"));
    EXPECT_EQ(cpkit({"judge", "rescue", "reference", "--data", "set"}).err, "");
}

TEST_F(TestSets, JudgeNotesATestThatWasEdited) {
    cpkit({"gen", "maze", "--plan", "--out", "set"});
    write("set/01-sample.in", read("set/02-counterexample.in"));
    write("set/01-sample.ans", read("set/02-counterexample.ans"));
    EXPECT_THAT(cpkit({"judge", "maze", "reference", "--data", "set"}).err,
                HasSubstr("01-sample.in has changed since tests.yaml was written"));
}

TEST_F(TestSets, ParametersSteerAFamily) {
    const std::string guarded =
        cpkit({"gen", "rescue", "--size", "9x9", "--with", "walls=0", "--with", "guards=100"}).out;
    EXPECT_EQ(std::count(guarded.begin(), guarded.end(), 'x'), 79);
    EXPECT_EQ(
        split_lines(cpkit({"solve", "maze"}, cpkit({"gen", "maze", "--with", "length=15"}).out).out)
            .size(),
        15U);
    EXPECT_EQ(cpkit({"stress", "rescue", "naive_bfs", "--family", "random", "--with", "guards=0",
                     "--cases", "2000", "--no-sanitize"})
                  .status,
              0);

    EXPECT_THAT(cpkit({"gen", "rescue", "--with", "wall=5"}).err,
                HasSubstr("It has: walls, guards"));
    EXPECT_THAT(cpkit({"gen", "rescue", "--with", "walls=101"}).err, HasSubstr("from 0 to 100"));
    EXPECT_THAT(cpkit({"gen", "maze", "--with", "length=10"}).err, HasSubstr("odd"));
    EXPECT_EQ(json::parse(
                  cpkit({"list", "rescue", "--json"}).out)["families"][0]["parameters"][0]["name"],
              "walls");
}

class EveryPlan : public testing::TestWithParam<std::string> {};

TEST_P(EveryPlan, CatchesEveryWrongSolutionUnderTwentySeeds) {
    Lab lab(GetParam());
    // A short limit saves sitting through time-outs. `verify` holds them to the real one.
    lab.limits.seconds = 0.2;
    const Manifest& manifest = lab.problem->manifest();
    std::vector<const Judge*> wrong;
    for (const KnownSolution& solution : manifest.solutions) {
        if (solution.verdict != Verdict::AC) wrong.push_back(&lab.solution(solution.name));
    }
    const std::vector<cpkit::Test> tests = planned_inputs(*lab.problem, 1);
    const std::size_t first_planned = tests.size() - manifest.tests.size();
    // The test that caught a solution last is tried first, so most are never generated again.
    std::vector<std::size_t> catchers(wrong.size());
    std::vector<std::string> caught_by(wrong.size());
    // A script's large tests are slow to make, so they get fewer.
    const std::uint64_t seeds = manifest.programs.extra_families.empty() ? 20 : 2;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        std::map<std::size_t, std::string> generated;
        const auto input_of = [&](std::size_t index) -> const std::string& {
            if (!tests[index].recipe || seed == 1) return tests[index].input;
            if (generated.contains(index)) return generated[index];
            return generated[index] = lab.problem->generate(
                       planned_recipe(manifest.tests[index - first_planned], seed));
        };
        for (std::size_t i = 0; i < wrong.size(); ++i) {
            const auto catches = [&](const std::string& input) {
                return input == caught_by[i] || !lab.run(*wrong[i], input).passed();
            };
            for (std::size_t tried = 1; !catches(input_of(catchers[i])); ++tried) {
                ASSERT_LT(tried, tests.size()) << wrong[i]->program().label << ", seed " << seed;
                catchers[i] = (catchers[i] + 1) % tests.size();
            }
            caught_by[i] = input_of(catchers[i]);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Problem, EveryPlan, testing::ValuesIn(built_in_ids()),
                         [](const auto& row) { return row.param; });

TEST_F(TestSets, TwoWritersIntoOneFolderDoNotMixTheirFiles) {
    for (int round = 0; round < 5; ++round) {
        ASSERT_EQ(
            run({"sh", "-c",
                 R"(seq 4 | xargs -P 4 -I N "$0" gen rescue --plan --out set --force --seed N)",
                 kit()})
                .status,
            0);
        EXPECT_THAT(TestRecord::load(*this / "set").value().changes_in(*this / "set"),
                    testing::IsEmpty());
    }
}

}  // namespace
}  // namespace cpkit::test
