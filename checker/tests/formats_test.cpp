#include "checker/exchange/zip.hpp"
#include "checker/tests/support/problem_test.hpp"

namespace cpkit::test {
namespace {

class OtherFormats : public ProblemTest {
  protected:
    void test(const std::string& stem, int n, const std::string& ending = ".ans") const {
        write("p/" + stem + ".in", std::to_string(n) + "\n");
        write("p/" + stem + ending, std::to_string(2 * n) + "\n");
    }
    void icpc(const std::string& more) const {
        write("p/problem.yaml",
              "problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 2}\n" + more);
        write("p/submissions/accepted/right.py", doubles);
    }
};

TEST_F(OtherFormats, PolygonMakesItsTestsAndScoresItsGroups) {
    const std::string xml = R"(<problem><names><name language="english" value="Double"/></names>
<judging input-file="" output-file=""><testset name="tests">
<time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test sample="true" group="a" points="30"/><test cmd="gen 5" group="b" points="30"/>
<test cmd="gen 50" group="b" points="40"/></tests>
<groups><group name="b" points-policy="complete-group"/></groups></testset></judging>
<files><executables><executable><source path="files/gen.py"/></executable></executables></files>
<assets><solutions><solution tag="main"><source path="right.py"/></solution>
<solution tag="wrong-answer"><source path="small.py"/></solution></solutions></assets></problem>)";
    write("p/problem.xml", xml);
    write("p/tests/01", "1\r\n");
    write("p/files/gen.py", "import sys\nprint(sys.argv[1])\n");
    write("p/right.py", doubles);
    write("p/small.py", doubles_to_ten);
    EXPECT_EQ(verdicts(doubles_to_ten), "AC AC WA = 30");
    verified(0);
    EXPECT_FALSE(fs::exists(*this / "p/tests/02"));
    EXPECT_EQ(cpkit({"stress", "p", "p/small.py"}).status, 1);
    write("p/problem.xml", replace_all(xml, "<judging ", "<judging run-count=\"2\" "));
    EXPECT_THAT(verdicts(doubles), HasSubstr("does not support multi-pass problems"));
}

TEST_F(OtherFormats, HydroHasSubtasksByNameOrInItsSettings) {
    write("p/problem.yaml", "title: Double\n");
    write("p/testdata/config.yaml", "time: 2s\n");
    test("testdata/a1-1", 1, ".out");
    test("testdata/a2-1", 2, ".out");
    test("testdata/a2-2", 20, ".out");
    EXPECT_EQ(verdicts(doubles_to_ten), "AC AC WA = 50");
    verified(0);
    write("p/testdata/config.yaml",
          "subtasks:\n- {id: 1, score: 20, cases: [{input: a2-2.in, output: a2-2.out}]}\n"
          "- {id: 2, score: 30, if: [1], cases: [{input: a1-1.in, output: a1-1.out}]}\n"
          "- {id: 3, cases: [{input: a2-1.in, output: a2-1.out}]}\n");
    EXPECT_EQ(verdicts(doubles_to_ten), "WA AC AC = 50");
    write("p/testdata/config.yaml", "type: communication\n");
    EXPECT_THAT(verdicts(doubles), HasSubstr("line 1: the kit does not support communication"));
}

TEST_F(OtherFormats, LuoguHasPointsByTest) {
    test("1", 1, ".out");
    test("2", 20, ".out");
    write("p/config.yml", "1.in: {score: 30, timeLimit: 2000}\n2.in: {score: 70, timeLimit: 2000}");
    EXPECT_EQ(verdicts(doubles_to_ten), "AC WA = 30");
    // testlib has these two lines, and they do not make a checker an interactor.
    write("p/checker.cpp",
          "const char* news = \"Supported registerInteraction(argc, argv)\";\n"
          "void registerInteraction(int argc, char* argv[]);\n" +
              half_checker);
    EXPECT_EQ(verdicts(nearly_doubles), "AC WA = 65");
}

TEST_F(OtherFormats, LibraryCheckerMakesItsTestsFromItsParameters) {
    write("p/info.toml",
          "title = 'Double'\ntimelimit = 2.0\n[[tests]]\nname = 'example.in'\nnumber = 1\n"
          "[[tests]]\nname = 'rise.cpp'\nnumber = 2\n[params]\nSTEP = 50\n");
    write("p/gen/example_00.in", "3\n");
    write("p/gen/rise.cpp",
          "#include <cstdio>\n#include \"../params.h\"\n"
          "int main(int, char** v) { printf(\"%lld\\n\", 1 + STEP * (*v[1] - '0')); }\n");
    write("p/sol/correct.cpp",
          "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }");
    write("p/verifier.cpp", "int main() {}\n");
    write("p/checker.cpp", half_checker);
    EXPECT_EQ(verdicts(doubles_to_ten), "AC AC WA");
    write("p/info.toml", "title = 'Double'\ntimelimit = \n");
    EXPECT_THAT(verdicts(doubles), HasSubstr("p/info.toml: line 2: not valid TOML"));
}

TEST_F(OtherFormats, IcpcGroupsAreScoredInBothVersions) {
    test("data/sample/1", 1);
    test("data/secret/a/1", 2);
    test("data/secret/b/1", 3);
    test("data/secret/b/2", 20);
    icpc("type: scoring\n");
    write("p/data/secret/a/test_group.yaml", "max_score: 30\n");
    write("p/data/secret/b/test_group.yaml", "max_score: 70\nscore_aggregation: sum\n");
    EXPECT_EQ(verdicts(doubles_to_ten), "AC AC AC WA = 65");

    write("p/problem.yaml", "type: scoring\n");
    write("p/.timelimit", "2\n");
    write("p/data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\n");
    write("p/data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted\n");
    write("p/data/secret/a/testdata.yaml", "grader_flags: min\naccept_score: 30\n");
    write("p/data/secret/b/testdata.yaml", "grader_flags: min\naccept_score: 70\n");
    write("p/submissions/partially_accepted/small.py", doubles_to_ten);
    EXPECT_EQ(verdicts(doubles_to_ten), "AC AC AC WA = 30");
    verified(0);
    write("p/submissions/partially_accepted/small.py", doubles);
    EXPECT_THAT(verified(1), HasSubstr("must score some of the points and not all"));
}

TEST_F(OtherFormats, IcpcTestsAreGeneratedAndAScriptValidatesThem) {
    icpc("");
    write("p/generators/say.py", "import sys\nprint(sys.argv[1])\n");
    write("p/generators/generators.yaml",
          "data:\n  sample:\n    data:\n      - '': {in: '1'}\n"
          "  secret:\n    data:\n      - rise: {generate: \"say.py '{count}'\", count: 10..=11}\n");
    EXPECT_EQ(verdicts(doubles_to_ten), "AC AC WA");
    write("p/input_validators/validate.sh", "read n; [ $n -le 10 ] && exit 42; exit 43\n");
    EXPECT_THAT(verified(1), HasSubstr("Fault: p/data/secret/3-rise-11.in is invalid"));
    fs::remove(*this / "p/generators/say.py");
    EXPECT_THAT(verdicts(doubles), HasSubstr("line 7: there is no generator \"say.py\""));
}

TEST_F(OtherFormats, DomjudgesFoldersAreHeldToTheirVerdictsAndNamesakesToldApart) {
    icpc("");
    test("data/secret/1", 1);
    write("p/data/secret/1 copy.in", "x\n");
    write("p/submissions/compiler_error/broken.c", "int main( {\n");
    write("p/submissions/accepted/old.disabled/main.c", "int main( {\n");
    write("p/submissions/no_output/bob.py", "pass\n");
    write("p/submissions/wrong_answer/bob.c", "int main() {}\n");
    for (const std::string folder : {"output_limit", "time_limit_exceeded"})
        write("p/submissions/" + folder + "/flood.py", "while True: print('x' * 9999)\n");
    EXPECT_THAT(verified(0),
                testing::AllOf(HasSubstr("5 solutions judged"), HasSubstr("bob.py"),
                               HasSubstr("bob.c"), HasSubstr("1 copy.in was passed over")));
    EXPECT_THAT(cpkit({"judge", "p", "bob.py"}).err, HasSubstr("1 copy.in was passed over"));
    write("p/submissions/compiler_error/broken.c", "int main() {}\n");
    EXPECT_THAT(verified(1), HasSubstr("may not get WA"));
}

TEST_F(OtherFormats, AWrongAnswerBoundsTheTimeLimitUnlessItIsExcused) {
    icpc("");
    write("p/problem.yaml", "problem_format_version: 2025-09\nname: Double\n");
    test("data/secret/1", 1);
    write("p/submissions/wrong_answer/slow.py",
          "import time\nwhile time.process_time() < 0.55: pass\n");
    const auto limit = [&] {
        return nlohmann::json::parse(
                   cpkit({"judge", "p", "right", "--json"}).out)["solutions"][0]["time_limit"]
            .get<double>();
    };
    EXPECT_EQ(limit(), 2);
    write("p/submissions/submissions.yaml", "wrong_answer: {use_for_time_limit: false}\n");
    EXPECT_EQ(limit(), 1);
}

TEST_F(OtherFormats, AZipsLinksAreFollowedWhileTheyStayInside) {
    icpc("");
    test("data/secret/1", 1);
    write("pack.py", R"(import glob, sys, zipfile
with zipfile.ZipFile('p.zip', 'w') as z:
    for name in glob.glob('p/**', recursive=True): z.write(name)
    for name, to in ('2.in', '3.in'), ('3.in', sys.argv[1]), ('2.ans', '1.ans'), ('3.ans', '2.ans'):
        link = zipfile.ZipInfo('p/data/secret/' + name)
        link.external_attr = 0o120777 << 16
        z.writestr(link, to)
)");
    for (const auto& [target, result] : {std::pair{"1.in", "AC AC AC"},
                                         {"2.in", "round in a circle"},
                                         {"../../../../1.in", "leads out of the zip"}}) {
        ASSERT_EQ(run({"python3", "pack.py", target}).status, 0);
        EXPECT_THAT(verdicts(doubles, "p.zip"), HasSubstr(result));
    }
}

TEST_F(OtherFormats, ADraftsScoringKeyIsReadWhereItIsPlain) {
    icpc("type: scoring\n");
    test("data/secret/a/1", 2);
    test("data/secret/b/1", 20);
    write("p/data/secret/testdata.yaml", "scoring: {aggregation: sum}\n");
    write("p/data/secret/a/testdata.yaml", "scoring: {score: 30, aggregation: min}\n");
    write("p/data/secret/b/testdata.yaml", "scoring: {score: 70, aggregation: min}\n");
    EXPECT_EQ(verdicts(doubles_to_ten), "AC WA = 30");
    write("p/data/secret/b/testdata.yaml", "scoring: {score: 70, aggregation: sum}\n");
    EXPECT_THAT(verdicts(doubles), HasSubstr("does not support this draft's way to score"));
}

TEST_F(OtherFormats, AnInputInTwoGroupsIsHeldToTheFlagsOfBoth) {
    icpc("");
    test("data/secret/a/1", 20);
    test("data/secret/b/1", 20);
    write("p/data/secret/b/test_group.yaml",
          "output_validator_args: [space_change_sensitive]\ninput_validator_args: [small]\n");
    EXPECT_EQ(verdicts(doubles), "AC AC");
    EXPECT_THAT(verdicts("print(' 40')"), HasSubstr("I can't tell"));
    write("p/input_validators/v.py", "import sys\nsys.exit(43 if 'small' in sys.argv else 42)\n");
    EXPECT_THAT(verified(1), HasSubstr("b/1.in is invalid"));
}

TEST_F(OtherFormats, AnInteractorMaySayMuchAndThenEndTheInput) {
    icpc("type: interactive\n");
    test("data/secret/1", 1);
    write("p/output_validator/talk.py",
          "import os, sys\nprint('x' * 9999999, flush=True)\nos.close(1)\n"
          "os._exit(42 if input() == '10000000' else 43)\n");
    EXPECT_EQ(verdicts("import sys\nprint(len(sys.stdin.read()))"), "AC");
}

TEST_F(OtherFormats, AProgramThatOutrunsItsInteractorTimesOut) {
    icpc("type: interactive\n");
    test("data/secret/1", 1);
    write("p/output_validator/talk.py",
          "import sys, time\nfor line in sys.stdin: time.sleep(0.01)\nsys.exit(43)\n");
    EXPECT_THAT(cpkit({"judge", "p", write("mine.py", "print('?\\n' * 500000)\nwhile True: pass\n"),
                       "--time-limit", "0.2"})
                    .out,
                HasSubstr("TLE"));
}

TEST_F(OtherFormats, TheSharedPackagesOpen) {
    REQUIRE_SHARED();
    const fs::path classes = shared_folder / "classes";
    verified(0, classes / "hydro");
    EXPECT_THAT(
        verified(0, classes / "dupnames"),
        testing::AllOf(HasSubstr("bob.c"), HasSubstr("bob.py"), HasSubstr("sample/1 to secret/9")));
}

}  // namespace
}  // namespace cpkit::test
