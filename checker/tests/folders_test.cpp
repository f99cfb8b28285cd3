#include <nlohmann/json.hpp>

#include "checker/base/markdown.hpp"
#include "checker/base/places.hpp"
#include "checker/base/text.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

using nlohmann::json;

class Folder : public testing::Test, public Sandbox {
  protected:
    Folder() { EXPECT_EQ(cpkit({"new", "my problem"}).status, 0); }

    void edit_manifest(const std::string& from, const std::string& to) const {
        const std::string text = read("my problem/manifest.yaml");
        ASSERT_THAT(text, HasSubstr(from));
        write("my problem/manifest.yaml", replace_all(text, from, to));
    }
};

TEST_F(Folder, VerifiesAsItComesAndServesEveryCommand) {
    const Finished verified = cpkit({"verify", "my problem/"});
    EXPECT_EQ(verified.status, 0) << verified.out << verified.err;
    EXPECT_THAT(verified.out,
                testing::AllOf(HasSubstr("n 1 to 200,000"), Not(HasSubstr("arning"))));

    const json found = json::parse(
        cpkit({"stress", "my problem", "naive", "--time-limit", patient_limit, "--json"}).out);
    EXPECT_EQ(found["counterexample"]["input"], "1\n-1\n");
    EXPECT_EQ(found["diagnosis"]["id"], "empty-stretch");
    EXPECT_TRUE(json::parse(cpkit({"stress", "my problem", "starter", "--json"}).out)["diagnosis"]
                    .is_null());
    EXPECT_EQ(cpkit({"gen", "my problem", "--plan", "--out", "set"}).status, 0);
    EXPECT_EQ(cpkit({"judge", "my problem", "reference", "--data", "set"}).status, 0);
    EXPECT_EQ(cpkit({"gen", "my problem", "--with", "most=1", "--with", "low=9"}).out, "1\n9\n");
    EXPECT_EQ(cpkit({"solve", "my problem"},
                    "\xEF\xBB\xBF"
                    "2 \r\n3 4")
                  .out,
              "7\n");
    EXPECT_EQ(cpkit({"validate", "my problem", "-"}, "2\n3\n").status, 1);
    EXPECT_EQ(cpkit({"explain", "my problem", "naive"}).status, 0);
    EXPECT_EQ(cpkit({"study", "my problem", "--out", "site"}).status, 0);
    EXPECT_THAT(read("site/my problem.html"), HasSubstr("empty stretch"));
}

TEST_F(Folder, NewReplacesNothingUnasked) {
    write("my problem/reference.cpp", "mine");
    EXPECT_EQ(cpkit({"new", "my problem"}).status, 2);
    EXPECT_EQ(read("my problem/reference.cpp"), "mine");
}

TEST_F(Folder, ItsExportsReadBackAndVerify) {
    for (const char* format : {"icpc", "icpc-legacy"}) {
        ASSERT_EQ(
            cpkit({"export", "my problem", "--format", format, "--out", "p.zip", "--force"}).status,
            0);
        const Finished verified = cpkit({"verify", "p.zip"});
        EXPECT_EQ(verified.status, 0) << verified.out << verified.err;
        EXPECT_THAT(verified.out, HasSubstr("13 of 13 tests valid"));
    }
}

TEST_F(Folder, ItsOwnCheckerIsTranslatedForOtherJudges) {
    write("my problem/near.py",
          "import sys\nout, ans = (open(f, 'rb').read().strip() for f in sys.argv[2:4])\n"
          "sys.exit(out not in (ans, b'%d' % (int(ans) + 1)))\n");
    edit_manifest("# checker: checker.cpp", "checker: near.py");
    write("one_more.cpp", replace_all(read("my problem/reference.cpp"), "<< best", "<< best + 1"));
    ASSERT_EQ(cpkit({"export", "my problem", "--format", "icpc", "--out", "p.zip"}).status, 0);
    const json judged =
        json::parse(cpkit({"judge", "p.zip", "one_more.cpp", "naive", "--json"}).out);
    EXPECT_EQ(judged["solutions"][0]["verdict"], "AC");
    EXPECT_EQ(judged["solutions"][1]["verdict"], "WA");

    ASSERT_EQ(cpkit({"export", "my problem", "--format", "hustoj", "--out", "h.zip"}).status, 0);
    ASSERT_EQ(run({"python3", "-m", "zipfile", "-e", "h.zip", "h"}).status, 0);
    write("seven", "7\n");
    EXPECT_EQ(run({"sh", "h/spj", "h/01-sample.in", "h/01-sample.out", "seven"}).status, 0);
    EXPECT_EQ(run({"sh", "h/spj", "h/01-sample.in", "seven", "h/01-sample.out"}).status, 1);
    EXPECT_THAT(cpkit({"export", "my problem", "--format", "luogu", "--out", "l.zip"}).err,
                HasSubstr("only a checker that is one file of C++"));
}

TEST_F(Folder, AMistakeInTheManifestIsReportedWithItsLine) {
    const std::string good = read("my problem/manifest.yaml");
    const std::vector<std::array<std::string, 3>> mistakes{
        {"seconds: 1", "seconds: soon", "expected a number"},
        {"validator: validator.cpp", "validator: val.cpp", "there is no file"},
        {"title: Best Stretch", "title:", "the value is missing"},
        {"families:", "familes:", "unknown key \"familes\""},
        {"weight: 8", "wieght: 8", "unknown key \"wieght\""},
        {"with: {most: 1}", "with: {longest: 1}", "has no parameter \"longest\""},
        {"medium: {family: wide}", "medium: {family: wider}", "there is no family"},
        {"medium: {family: wide}", "../up: {family: wide}", "a test's name"},
        {"mistake: overflow", "mistake: overflew", "not among the mistakes"},
        {"starter.cpp: {verdict: WA", "starter.cpp: {verdict: Wrong", "the verdict must be"}};
    for (const auto& [from, to, message] : mistakes) {
        write("my problem/manifest.yaml", replace_all(good, from, to));
        const std::string before = good.substr(0, good.find(from));
        const Finished finished = cpkit({"verify", "my problem"});
        EXPECT_EQ(finished.status, 2) << to;
        EXPECT_THAT(
            finished.err,
            HasSubstr("manifest.yaml: line " +
                      std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ": "));
        EXPECT_THAT(finished.err, HasSubstr(message));
    }
}

TEST_F(Folder, VerifyFailsAGeneratedTestThatIsInvalid) {
    edit_manifest("with: {most: 1}", "with: {most: 1, low: 2000000000, high: 2000000000}");
    const Finished verified = cpkit({"verify", "my problem"});
    EXPECT_EQ(verified.status, 1);
    EXPECT_THAT(replace_all(verified.out, "\n", " "), HasSubstr("a_i is out of range"));
}

TEST_F(Folder, MutantsShowAHoleInWeakData) {
    write("small/reference.py", "n = int(input())\nprint(n if n < 7 else 0)\n");
    write("small/gen.py", "import sys\nprint(int(sys.argv[1]) % 10)\n");
    write("small/samples/1.in", "3\n");
    write("small/nine.in", "9\n");
    write("small/manifest.yaml",
          "format: 1\ntitle: T\nlimits: {seconds: 1, memory_mib: 256}\nprograms: {generator: "
          "gen.py}\n"
          "tests: {nine: {file: nine.in}}\nsolutions: {reference.py: {verdict: AC}}\n");
    const Finished verified = cpkit({"verify", "small", "--mutants", "--json"});
    EXPECT_EQ(verified.status, 1);
    const json result = json::parse(verified.out);
    std::map<std::string, std::string> holes;
    for (const json& mutant : result["problems"][0]["mutants"]) {
        if (mutant["fate"] == "hole") holes[mutant["change"]] = mutant["input"];
    }
    EXPECT_EQ(holes, (std::map<std::string, std::string>{
                         {"< to <=", "7\n"}, {"7 to 8", "7\n"}, {"7 to 6", "6\n"}}));
}

}  // namespace
}  // namespace cpkit::test
