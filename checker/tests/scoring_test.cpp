#include "checker/tests/support/problem_test.hpp"

namespace cpkit::test {
namespace {

class Subtasks : public ProblemTest {
  protected:
    Subtasks() {
        write("p/statement.md", "# Double\n\n```text\n1\n```\n\n```text\n2\n```\n");
        write("p/samples/1.in", "1\n");
        write("p/samples/1.ans", "2\n");
        write("p/input.spec", "n\n1 <= n <= 1000\n");
        write("p/reference.py", doubles);
        write("p/small.py", doubles_to_ten);
        for (const std::string n : {"10", "11"}) write("p/" + n + ".in", n + "\n");
    }

    void manifest(const std::string& subtasks, const std::string& small = "",
                  const std::string& programs = "", const std::string& tests = stored) const {
        write("p/manifest.yaml",
              "format: 1\ntitle: Double\nlimits: {seconds: 2, memory_mib: 256}\n"
              "programs: {spec: input.spec" +
                  programs + "}\nsubtasks: {" + subtasks +
                  "}\nsolutions: {reference.py: {verdict: AC}, small.py: {verdict: WA" + small +
                  "}}\n" + tests);
    }

    static constexpr const char* stored =
        "tests: {ten: {file: 10.in}, big-a: {file: 11.in}, big-b: {family: highest, max: true}}\n";
    const std::string two = "small: {points: 40, rules: n <= 10}, all: {points: 60}";
};

TEST_F(Subtasks, ATestIsInEverySubtaskWhoseRulesItKeeps) {
    manifest(two);
    EXPECT_EQ(verdicts(doubles), "AC AC AC AC = 100");
    EXPECT_EQ(verdicts(doubles_to_ten), "AC AC WA WA = 40");
    EXPECT_EQ(verdicts("n = int(input()); print(2 * n * (n != 10))"), "AC WA AC AC = 0");
    EXPECT_THAT(on_one_line(cpkit({"judge", "p", "small"}).out),
                HasSubstr("Subtask small 40 of 40 Subtask all 0 of 60 Score 40 of 100"));
}

TEST_F(Subtasks, ASumLeavesOutSamplesAndMayNeedAnother) {
    const std::string fails_ten = "n = int(input()); print(2 * n * (n != 10))";
    manifest("all: {points: 90, score: sum}");
    EXPECT_EQ(verdicts(fails_ten), "AC WA AC AC = 60");
    manifest("small: {points: 10, tests: ten}, big: {points: 90, tests: big-*, needs: small}");
    EXPECT_EQ(verdicts(fails_ten), "AC WA AC AC = 0");
}

TEST_F(Subtasks, ACheckerMayGiveAShareButNoMoreThanAll) {
    write("p/check.cpp", half_checker);
    manifest(two, "", ", checker: check.cpp");
    EXPECT_EQ(verdicts(nearly_doubles), "AC AC WA WA = 70");
    write("p/check.cpp", replace_all(half_checker, "0.5", "1.5"));
    EXPECT_THAT(verdicts(nearly_doubles), HasSubstr("must be from 0 to 1"));
}

TEST_F(Subtasks, VerifyHoldsSolutionsAndTestsToThem) {
    manifest(two, ", solves: [small], score: 40");
    EXPECT_THAT(verified(0), HasSubstr("small: 40 points on 2 tests; all: 60 points on 4 tests"));
    manifest(
        "small: {points: 40, rules: n <= 10, tests: [ten, big-a]}, "
        "tiny: {points: 60, rules: n <= 5}",
        ", solves: [small], score: 40");
    EXPECT_THAT(verified(1),
                testing::AllOf(HasSubstr("big-a is in the subtask small, but breaks its rules"),
                               HasSubstr("subtask tiny has n at its bound, 5"),
                               HasSubstr("small must score 40, but scores 60"),
                               HasSubstr("not declared to solve the subtask tiny, but it does")));
}

TEST_F(Subtasks, APlanFromTheSpecReachesTheirBounds) {
    manifest(two, ", solves: [small]", "", "");
    EXPECT_THAT(verified(0), Not(HasSubstr("at its bound")));
    EXPECT_EQ(cpkit({"gen", "p", "--with", "subtask=small", "--max"}).out, "10\n");
}

TEST_F(Subtasks, ACountMakesThatManyTests) {
    manifest("few: {points: 100, tests: few}", "", "",
             "tests: {few: {count: 3}, most: {max: true}}\n");
    EXPECT_EQ(verdicts(doubles), "AC AC AC AC AC = 100");
    EXPECT_THAT(on_one_line(cpkit({"verify", "p"}).out), HasSubstr("few: 100 points on 3 tests"));
}

TEST_F(Subtasks, BadOnesAreRefusedWithTheirPlace) {
    for (const auto& [subtasks, cause] :
         {std::pair{"a: {points: 1, rules: m <= 3}", "line 5"},
          {"a: {points: 1, needs: b}", "no earlier subtask is named \"b\""},
          {"a: {points: 1, score: best}", "expected min or sum"}}) {
        manifest(subtasks);
        EXPECT_THAT(verdicts(doubles), HasSubstr(cause));
    }
    manifest("a: {points: 1, tests: lost}");
    EXPECT_EQ(verdicts(doubles), "AC AC AC AC");
    EXPECT_THAT(verified(1), HasSubstr("lists \"lost\", and no test has that name"));
}

TEST_F(Subtasks, AManifestWithNothingToMakeInputsIsAnErrorAndNoCrash) {
    manifest("");
    write("p/manifest.yaml", replace_all(read("p/manifest.yaml"), "spec: input.spec", ""));
    EXPECT_THAT(verified(2), HasSubstr("\"generator\" is missing"));
}

TEST_F(Subtasks, VerifyFailsACheckerThatCrashesOnBrokenOutput) {
    const std::string checker =
        "import sys\nout, ans = [open(f, MODE).read().split() for f in sys.argv[2:4]]\n"
        "sys.exit(out != ans)\n";
    manifest(two, "", ", checker: check.py");
    write("p/check.py", replace_all(checker, "MODE", "encoding='utf-8'"));
    EXPECT_THAT(verified(1), HasSubstr("Given an output that is not UTF-8"));
    write("p/check.py", replace_all(checker, "MODE", "'rb'"));
    EXPECT_THAT(verified(0), HasSubstr("7 of 7 broken outputs given a verdict"));
}

TEST_F(Subtasks, VerifyNamesTheSolutionOnWhichACheckerCrashes) {
    write("p/check.py",
          "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))\n");
    write("p/silent.py", "input()\n");
    manifest(two, "", ", checker: check.py");
    write("p/manifest.yaml", replace_all(read("p/manifest.yaml"), "reference.py: {",
                                         "silent.py: {verdict: WA}, reference.py: {"));
    EXPECT_THAT(verified(1), HasSubstr("silent.py could not be judged on 0"));
}

TEST_F(Subtasks, FlagsReachTheProblemsOwnPrograms) {
    write("p/check.cpp", "#include <lost.h>\n" + half_checker);
    write("headers/lost.h", "");
    manifest(two, "", ", checker: check.cpp");
    EXPECT_EQ(cpkit({"judge", "p", "reference"}).status, 3);
    EXPECT_EQ(cpkit({"judge", "p", "reference", "--flags=-Iheaders"}).status, 0);
}

}  // namespace
}  // namespace cpkit::test
