// The tests that `gen --out` chooses.

#include <nlohmann/json.hpp>

#include "checker/base/text.hpp"
#include "checker/judge/test_plan.hpp"
#include "checker/suite/cover.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

using nlohmann::json;

TEST(Cover, TakesWhatAddsMostAndNothingThatAddsNothing) {
    const std::vector<Goal> goals{{{0, 2}, 1}, {{1, 2}, 1}, {{3}, 0.5}, {{4, 5}, 0.1, 2}};
    EXPECT_EQ(cover(goals, 7, {}, 9), (std::vector<std::size_t>{2, 3, 4, 5}));
    EXPECT_EQ(cover(goals, 7, {0, 4}, 2), (std::vector<std::size_t>{1, 3}));
}

TEST(OneSidedAnswers, AreToldOfAmongTheLargeTestsToo) {
    std::vector<cpkit::Test> tests(9, {"", std::string(500, '1'), "No\n"});
    EXPECT_THAT(one_sided_answers(tests).english(),
                HasSubstr("9 of the 9 tests have the answer \"No\""));
    tests.resize(18, {"", "1", "Yes\n"});
    EXPECT_THAT(one_sided_answers(tests).english(), HasSubstr("9 of the 9 large tests"));
    tests.resize(22, {"", std::string(400, '1'), "Yes\n"});
    EXPECT_EQ(one_sided_answers(tests), "");
}

class ChosenSets : public testing::Test, public Sandbox {
  protected:
    static std::string counting(const std::string& test) {
        return "#include <cstdio>\nint main() { int n, x, last = 0, run = 0, best = 0; "
               "scanf(\"%d\", &n);\n"
               "while (n--) { scanf(\"%d\", &x);\nrun = x == last + 7 ? run + 1 : 0;\nlast = x;\n"
               "if (run > best) best = run; }\nputs(" +
               test + " ? \"Yes\" : \"No\"); }\n";
    }

    json chosen(const std::string& folder, std::vector<std::string> more = {}) const {
        more.insert(more.begin(), {"gen", "--spec", "n; a[n]; 1 <= n <= 30; 1 <= a <= 1000",
                                   "--ref", "ref.cpp", "--out", folder, "--json"});
        return json::parse(cpkit(more).out);
    }
};

TEST_F(ChosenSets, HaveTheRareAnswerAndSayHowToMakeEachTestAtAnyJobs) {
    write("ref.cpp", counting("best >= 2"));
    const json set = chosen("set", {"-j", "1"});
    EXPECT_LE(set["tests"].size(), 50U);
    EXPECT_GE(set["strength"]["answers"]["Yes"], 3);
    EXPECT_EQ(set["strength"]["missed"], 0);
    EXPECT_GT(set["strength"]["caught"], 30);
    EXPECT_EQ(set["tests"], chosen("again", {"-j", "3"})["tests"]);
    for (const json& test : set["tests"]) {
        const std::string command = test["command"];
        EXPECT_EQ(run({"sh", "-c", kit() + command.substr(5)}).out,
                  read("set/" + test["name"].get<std::string>() + ".in"));
    }

    write("class/low/a.cpp", counting("best >= 1"));
    write("class/high.cpp", counting("best > 2"));
    write("class/broken.cpp", "int main() {");
    const json again = chosen("set", {"--catch", "class"});
    EXPECT_EQ(again["tests"], set["tests"]);
    ASSERT_EQ(again["caught"].size(), 2U);
    for (const json& one : again["caught"]) EXPECT_EQ(one["verdict"], "WA");
}

TEST_F(ChosenSets, ReplaceAnEarlierSetButNoFileOfTheUsers) {
    write("ref.cpp", counting("best >= 2"));
    chosen("set", {"--plan"});
    write("set/05-small.in", "1\n5\n");
    write("set/mine.in", "1\n6\n");
    std::set<std::string> expected{"05-small", "mine"};
    const json set = chosen("set", {"--force", "--seed", "2"});
    for (const json& test : set["tests"]) expected.insert(test["name"]);
    std::set<std::string> there;
    for (const fs::path& file : list_folder(*this / "set")) {
        if (file.extension() == ".in") there.insert(file.stem());
    }
    EXPECT_EQ(there, expected);
}

TEST_F(ChosenSets, VerifyWarnsOfOneSidedAnswers) {
    write("ref.cpp", counting("best >= 5"));
    cpkit({"new", "p", "--spec", "n; a[n]; 1 <= n <= 30; 1 <= a <= 1000", "--ref", "ref.cpp"});
    EXPECT_THAT(cpkit({"verify", "p", "--json"}).out, HasSubstr("so a program could guess it"));
}

TEST_F(ChosenSets, ThePlanHasEachValueAtItsOwnEnd) {
    REQUIRE_SHARED();
    copy_shared("faults/search/extreme-corner-missing");
    ASSERT_EQ(
        cpkit({"gen", "--spec", "input.spec", "--ref", "reference.py", "--out", "set", "--plan"})
            .status,
        0);
    EXPECT_THAT(run({"sh", "-c", "cat set/*.ans"}).out, HasSubstr("\n10000000000\n"));
}

TEST_F(ChosenSets, ASubtasksGraphsDiffer) {
    REQUIRE_SHARED();
    copy_shared("faults/search/subtask-same-graph");
    const Finished made = cpkit({"gen", "teams", "--out", "set", "--plan"});
    ASSERT_EQ(made.status, 0);
    EXPECT_EQ(run({"sh", "-c", "grep -lx '16 120' set/*subtask1*.in | wc -l"}).out, "1\n");
    run({"sh", "-c", "mkdir first && cp set/*subtask1* first"});
    EXPECT_EQ(cpkit({"judge", "teams", "teams/solutions/one_start.cpp", "--data", "first"}).status,
              1);
}

}  // namespace
}  // namespace cpkit::test
