// What other judges' files mean there, where the kit might read them otherwise.

#include "checker/exchange/zip.hpp"
#include "checker/tests/support/problem_test.hpp"

namespace cpkit::test {
namespace {

using testing::AllOf;

class OtherJudges : public ProblemTest {
  protected:
    void pair(const std::string& input, const std::string& answer, int n) const {
        write("p/" + input, std::to_string(n) + "\n");
        write("p/" + answer, std::to_string(2 * n) + "\n");
    }

    void polygon(const std::string& judging, const std::string& checker) const {
        write("p/problem.xml", "<problem><judging " + judging + R"(><testset name="tests">
<time-limit>20<!-- ms -->00</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>%d</input-path-pattern><answer-path-pattern>%d.a</answer-path-pattern>
<tests><test group="loose" points="40"/><test group="exact" points="60"/></tests></testset></judging>
<assets><checker><source path="check.py"/></checker></assets></problem>)");
        pair("1", "1.a", 20);
        pair("2", "2.a", 30);
        write("p/check.py", "import sys\n" + checker);
    }

    std::string fps(const std::string& elements) const {
        return write("p.xml",
                     "<fps><item><title>T</title><time_limit>2</time_limit>"
                     "<memory_limit>128</memory_limit>" +
                         elements + "</item></fps>");
    }

    std::string refusal_to_export(const std::string& format) const {
        const Finished finished = cpkit({"export", "p", "--format", format, "--out", "p.zip"});
        EXPECT_EQ(finished.status, 2);
        EXPECT_FALSE(fs::exists(*this / "p.zip"));
        return on_one_line(finished.err);
    }
};

TEST_F(OtherJudges, PolygonsPointsArePercentagesWhereItsJudgingSaysSo) {
    const std::string checker = "print('points 25', file=sys.stderr); sys.exit(7)\n";
    polygon("treat-points-from-checker-as-percent='true'", checker);
    EXPECT_EQ(verdicts(doubles), "WA WA = 25");
    polygon("", checker);
    EXPECT_EQ(verdicts(doubles), "AC AC = 50");
}

TEST_F(OtherJudges, APolygonCheckerIsToldTheGroupOnlyIfItAsks) {
    const std::string compare = "sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n";
    polygon("", "if sys.argv[sys.argv.index('--group') + 1] == 'loose': sys.exit(0)\n" + compare);
    EXPECT_EQ(verdicts(nearly_doubles), "AC WA = 40");
    EXPECT_THAT(refusal_to_export("icpc"), HasSubstr("asks for each test's group"));
    polygon("", "if len(sys.argv) != 4: sys.exit(3)\n" + compare);
    EXPECT_EQ(verdicts(doubles), "AC AC = 100");
}

TEST_F(OtherJudges, TheSharedCasesHold) {
    REQUIRE_SHARED();
    copy_shared("faults/marks/polygon-percent");
    EXPECT_EQ(verdicts(read("half.py"), "package"), "WA WA = 50");
    copy_shared("faults/marks/fps-split-cdata");
    verified(0, "p.xml");
}

TEST_F(OtherJudges, AnElementsTextIsAllItsSections) {
    const std::string file =
        fps("<test_input name=''><![CDATA[a]]]]><![CDATA[>]]> <![CDATA[b]]>&amp;<!-- -->c\n"
            "</test_input><test_output name=''>\n  <![CDATA[7]]>\n</test_output>");
    EXPECT_EQ(verdicts("print(7 * (input() == 'a]]> b&c'))\n", file), "AC");
}

TEST_F(OtherJudges, ATestInXmlKeepsItsControlCodes) {
    const std::string file =
        fps("<test_input><![CDATA[a\x1a\x01z\n]]></test_input><test_output>7</test_output>");
    EXPECT_EQ(verdicts("print(7 * (input() == 'a\\x1a\\x01z'))\n", file), "AC");
}

TEST_F(OtherJudges, AnEntityThatXmlDeclaresIsNotExpanded) {
    write("other.txt", "1\n");
    for (const std::string value : {"'1'", "SYSTEM 'other.txt'"}) {
        const std::string file = fps("\n<test_input>&e;</test_input><test_output>2</test_output>");
        write("p.xml", "<!DOCTYPE fps [<!ENTITY e " + value + ">]>" + read("p.xml"));
        EXPECT_THAT(verdicts(doubles, file), HasSubstr("line 2: not valid XML"));
    }
}

TEST_F(OtherJudges, TheExchangeFileThatIsWrittenKeepsTheEndOfASection) {
    write("p/config.yaml", "time: 2s\n");
    write("p/problem.md", "Repeat `a[b[0]]>0`.\n");
    write("p/1.in", "]]>]]]>x]]\n");
    write("p/1.out", "]]>\n");
    ASSERT_EQ(cpkit({"export", "p", "--format", "hustoj", "--out", "p.zip"}).status, 0);
    unpack_zip(*this / "p.zip", *this / "there");
    const Finished read_back =
        run({"python3", "-c",
             "import xml.etree.ElementTree as x\n"
             "print(x.parse('there/problem.xml').findtext('item/test_input'), end='')"});
    EXPECT_EQ(read_back.out, read("p/1.in"));
}

TEST_F(OtherJudges, CodeThatHustojAddsToSubmissionsIsRefused) {
    const std::string test = "<test_input>1\n</test_input><test_output>2\n</test_output>";
    for (const char* element : {"<prepend language='C'>int n;</prepend>",
                                "<append language='Python'>print(f(1))</append>"})
        EXPECT_THAT(verdicts(doubles, fps(test + element)),
                    HasSubstr("does not support code that is added to each submission"));
    EXPECT_EQ(verdicts(doubles, fps(test + "<append> </append><template>x</template>")), "AC");
}

TEST_F(OtherJudges, HydrosIniGivesTestsPointsAndLimits) {
    pair("Input/sum.in1", "Output/sum.ou1", 1);
    pair("Input/SUM.in2", "Output/sum.ou2", 20);
    pair("third.in", "third.ans", 3);
    write("p/Config.ini",
          "3\r\nsum.in1|sum.ou1|3|10|65536\r\nsum.in2|sum.ou2|3|65|65536\r\n"
          "third.in|third.ans|3||65536\r\n");
    EXPECT_EQ(verdicts(doubles_to_ten), "AC WA AC = 35");
    const auto mine =
        nlohmann::json::parse(cpkit({"judge", "p", "mine.py", "--json"}).out)["solutions"][0];
    EXPECT_EQ(mine["time_limit"], 3);
    EXPECT_EQ(verdicts("kept = b'x' * 70_000_000\n"), "MLE MLE MLE = 0");
    for (const auto& [text, complaint] : std::vector<std::pair<const char*, const char*>>{
             {"2\nsum.in1|sum.ou1|1|50\n", "line 3: expected the input, answer"},
             {"1\nsum.in1|sum.ou1|soon|50\n", "line 2: expected the input, answer"},
             {"1\nsum.in9|sum.ou1|1|50\n", "line 2: there is no file"},
             {"1\n../mine.py|sum.ou1|1|50\n", "is not a file of the package"},
             {"sum.in1|sum.ou1|1|50\n", "line 1: expected the number of tests"},
             {"2\nsum.in1|sum.ou1|1|50\nsum.in2|sum.ou2|2|50\n", "limits that differ"}}) {
        write("p/Config.ini", text);
        EXPECT_THAT(verdicts(doubles), HasSubstr(complaint));
    }
    write("p/config.yaml", "cases: [{input: third.in, output: third.ans}]\n");
    EXPECT_EQ(verdicts(doubles), "AC = 100");
}

TEST_F(OtherJudges, HydroGoesByTheWordsOfACheckersMessage) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"wrong answer no", "WA = 0"},
        {"wrong answer score(7) near", "WA = 7"},
        {"wrong answer status(1) score(20)", "AC = 20"},
        {"wrong answer status(1)", "AC = 0"},
        {"wrong answer its score(7) is low", "WA = 0"},
        {"ok score(7)", "AC = 25"},
        {"ok fine\nscore(7)", "AC = 7"},
        {"ok fine\nstatus(2)", "WA = 25"},
        {"partially correct (0.5) half", "WA = 12"},
        {"partially correct (40) score(3)", "WA = 3"},
        {"points 80 most", "WA = 20"},
        {"points 1 all", "AC = 25"}};
    std::string config = "checker_type: testlib\nchecker: say.py\nsubtasks:\n";
    for (std::size_t at = 0; at < cases.size(); ++at) {
        write("p/" + std::to_string(at) + ".in", cases[at].first);
        config += "- {score: 25, cases: [{input: " + std::to_string(at) + ".in}]}\n";
    }
    write("p/config.yaml", config);
    write("p/say.py", "import sys\nsys.stderr.write(open(sys.argv[1]).read())\n");
    const auto mine =
        nlohmann::json::parse(cpkit({"judge", "p", write("mine.py", "pass\n"), "--json"}).out)
            .at("solutions")
            .at(0);
    for (std::size_t at = 0; at < cases.size(); ++at)
        EXPECT_EQ(mine.at("tests").at(at).at("verdict").get<std::string>() + " = " +
                      mine.at("subtasks").at(at).at("score").dump(),
                  cases[at].second)
            << cases[at].first;
    write("p/say.py", "import sys\nsys.exit('wrong answer score(7)')\n");
    EXPECT_THAT(refusal_to_export("icpc"), HasSubstr("which only Hydro reads"));
}

TEST_F(OtherJudges, AMemoryLimitBelowWhatAProgramNeedsToStartIsRaised) {
    write("p/config.yaml", "memory: 1m\n");
    pair("1.in", "1.out", 1);
    EXPECT_EQ(verdicts(doubles), "AC = 100");
    EXPECT_EQ(verdicts("kept = b'x' * 40_000_000\n" + doubles), "MLE = 0");
    EXPECT_THAT(on_one_line(cpkit({"judge", "p", "mine.py"}).err),
                HasSubstr("more than the memory limit of 1 MiB just to start"));
}

TEST_F(OtherJudges, ALibraryCheckerSolutionThatIsTooSlowMayRunOutOfMemoryFirst) {
    const std::string info =
        "timelimit = 5.0\nchecker = 'check.py'\nverifier = 'valid.py'\n"
        "[[tests]]\nname = 'example.in'\nnumber = 1\n[[solutions]]\nname = 'greedy.py'\n";
    write("p/gen/example_00.in", "1\n");
    write("p/check.py", "import sys\nsys.exit(open(sys.argv[2], 'rb').read() != b'2\\n')\n");
    write("p/valid.py", "pass\n");
    write("p/sol/correct.cpp", "#include <cstdio>\nint main() { puts(\"2\"); }\n");
    write("p/sol/greedy.py", "raise MemoryError\n");
    write("p/info.toml", info + "expect = 'TLE'\n");
    verified(0);
    write("p/info.toml", info + "expect = 'WA'\n");
    EXPECT_THAT(verified(1), HasSubstr("may not get MLE"));
}

TEST_F(OtherJudges, AProblemThatFailsAQuickClaimIsNotExported) {
    write("p/config.yaml", "validator: valid.py\nchecker_type: testlib\nchecker: check.py\n");
    pair("1.in", "1.out", 20);
    write("p/valid.py", "assert int(input()) < 10\n");
    write("p/check.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) != 40)\n");
    EXPECT_THAT(refusal_to_export("hydro"),
                AllOf(HasSubstr("fails the claim \"data\""), HasSubstr("1.in is invalid"),
                      HasSubstr("verify p")));
    write("p/valid.py", "pass\n");
    EXPECT_THAT(refusal_to_export("hydro"), HasSubstr("fails the claim \"checker\""));
}

TEST_F(OtherJudges, AStatementThatMisquotesItsSampleIsNotExported) {
    write("p/manifest.yaml",
          "format: 1\ntitle: Double\nlimits: {seconds: 2, memory_mib: 256}\nprograms: {spec: "
          "input.spec}\n"
          "solutions: {reference.py: {verdict: AC}}\n");
    write("p/input.spec", "n\n1 <= n <= 3\n");
    write("p/samples/1.in", "3\n");
    write("p/samples/1.ans", "6\n");
    write("p/reference.py", doubles);
    write("p/statement.md", "# Double\n\nThere is no sample here.\n");
    EXPECT_THAT(refusal_to_export("icpc"), HasSubstr("fails the claim \"texts\""));
}

}  // namespace
}  // namespace cpkit::test
