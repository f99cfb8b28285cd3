// Lines and fixes for C++ as students write it, with a template and macros.

#include <nlohmann/json.hpp>

#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

using nlohmann::json;

/// The body starts on line 7.
class Repairing : public testing::Test, public Sandbox {
  protected:
    json explained(const std::string& body, const std::string& spec,
                   const std::string& right) const {
        write("ref.py", "n, *a = map(int, open(0).read().split())\n" + right + "\n");
        write("a.cpp",
              "#include <bits/stdc++.h>\nusing namespace std;\n"
              "#define rep(i, a, b) for (int i = (a); i < (b); i++)\n"
              "#define unused(x) ((x) + 1)\nconstexpr int START = 0, SIZE = 20;\n"
              "int main() { int n, a[SIZE]; cin >> n; rep(i, 0, n) cin >> a[i];\n" +
                  body + "\n}\n");
        return json::parse(
            cpkit({"explain", "a.cpp", "--ref", "ref.py", "--spec", "n; a[n]; 3 <= n <= 9; " + spec,
                   "--fix", "--json", "--budget", "200"})
                .out);
    }

    static std::string fix_in(const json& result) {
        return result["repair"].is_null() ? "" : result["repair"]["source"];
    }
};

TEST_F(Repairing, WidensADeclarationRatherThanItsUse) {
    const json result = explained("int sum = 0;\nrep(i, 0, n) sum += a[i];\ncout << sum << endl;",
                                  "1 <= a <= 10^9", "print(sum(a))");
    EXPECT_THAT(fix_in(result), HasSubstr("long long sum = 0;"));
    EXPECT_EQ(result["suspects"][0]["line"], 7);
}

TEST_F(Repairing, BuildsAConditionFromTheValuesInScope) {
    const json result = explained(
        "int count = 0;\nrep(i, 1, n)\nif (a[i] % 3 == 0)\ncount++;\ncout << count << endl;",
        "1 <= a <= 9", "print(sum(y % 3 == 0 and y > x for x, y in zip(a, a[1:])))");
    EXPECT_THAT(fix_in(result), HasSubstr("if (a[i] % 3 == 0 && a[i] > a[i - 1])"));
    EXPECT_EQ(result["evidence"], "firm");
}

TEST_F(Repairing, AddsAForgottenParity) {
    const json result = explained("int legs = a[0];\nif (legs > 4) cout << 1;\nelse cout << 0;",
                                  "1 <= a <= 50", "print(int(a[0] > 4 and a[0] % 2 == 0))");
    EXPECT_THAT(fix_in(result), HasSubstr("legs > 4 && legs % 2 == 0"));
}

TEST_F(Repairing, AimsAnExpressionAtWhatTheOutputLacks) {
    const json result =
        explained("int low = a[0], high = a[1];\nint cost = low * 7;\ncout << cost << endl;",
                  "1 <= a <= 99", "print(a[0] * 7 + a[1] * n)");
    EXPECT_THAT(fix_in(result), testing::ContainsRegex(R"((high \* n|n \* high))"));
}

TEST_F(Repairing, BuildsAnIndexFromTheValuesInScope) {
    const json result = explained(
        "vector<int> top(n + 1);\nrep(i, 0, n) top[i + 1] = top[n - i - 1] * 2 + a[i];\ncout << "
        "top[n] << endl;",
        "1 <= a <= 50", "print(sum(x << i for i, x in enumerate(a[::-1])))");
    EXPECT_THAT(fix_in(result), HasSubstr("top[i + 1] = top[i] * 2 + a[i];"));
}

TEST_F(Repairing, SolvesForAConstant) {
    const json result =
        explained("cout << 3 * a[0] + a[1] << endl;", "1 <= a <= 50", "print(137 * a[0] + a[1])");
    EXPECT_THAT(fix_in(result), HasSubstr("cout << 137 * a[0] + a[1] << endl;"));
}

TEST_F(Repairing, AddsTheStepThatTheLastRunOfValuesNeeds) {
    const json result = explained(
        "int run = 0, best = 0;\nfor (int x : vector<int>(a, a + n)) {\nif (x > 1) run++;\nelse { "
        "best = max(best, run); run = 0; }\n}\ncout << best << endl;",
        "1 <= a <= 3", "print(max(map(len, ''.join(' x'[x > 1] for x in a).split(' '))))");
    EXPECT_THAT(fix_in(result), HasSubstr("}\nbest = max(best, run);\ncout"));
}

TEST_F(Repairing, GuardsAStepByTwoValues) {
    const json result = explained(
        "int count = 0;\nrep(i, 1, n) {\nint l = a[i - 1] / 3, r = a[i] / 4;\ncount++;\n}\ncout << "
        "count << endl;",
        "1 <= a <= 9", "print(sum(x > 2 and y > 3 for x, y in zip(a, a[1:])))");
    EXPECT_EQ(result["evidence"], "firm");
    EXPECT_THAT(fix_in(result), HasSubstr("if ("));
}

TEST_F(Repairing, ErasesOneCopyFromAMultiset) {
    const json result = explained(
        "multiset<int> all(a, a + n);\nall.erase(a[0]);\ncout << accumulate(all.begin(), "
        "all.end(), 0) << endl;",
        "1 <= a <= 4", "print(sum(a[1:]))");
    EXPECT_THAT(fix_in(result), HasSubstr("all.erase(all.find(a[0]));"));
}

TEST_F(Repairing, GivesRoomWhereOnlyTheSanitizersSeeTheLackOfIt) {
    const json result =
        explained("vector<int> seen(2);\nrep(i, 0, n) seen[a[i]] = i;\ncout << seen[a[0]] << endl;",
                  "0 <= a <= 4", "print(n - 1 - a[::-1].index(a[0]))");
    EXPECT_EQ(result["verdict"], "RE");
    EXPECT_THAT(fix_in(result), testing::ContainsRegex(R"(seen\(([5-9]|[1-9][0-9]+)\);)"));
}

TEST_F(Repairing, StartsEveryRunWithFreshMemory) {
    const json result = explained(
        "static int calls, large[300000];\nint* kept = (int*)calloc(99999, 4);\nint deep[200000];\n"
        "ios::sync_with_stdio(false);\nint left = calls++ + large[299999]++ + kept[99998]++;\n"
        "deep[n] = left;\ncout << deep[n] + a[0] * a[1] + n * n * n << '\\n';",
        "1 <= a <= 50", "print(a[0] * a[2] + n ** 3)");
    EXPECT_THAT(fix_in(result), HasSubstr("a[0] * a[2]"));
}

TEST_F(Repairing, MakesTwoChangesThatNeedEachOther) {
    const json result = explained(
        "int sum = 0;\nif (n > 5)\nsum = 100;\nrep(i, 0, n)\nif (a[i] < 4)\nsum += a[i];\ncout << "
        "sum << endl;",
        "1 <= a <= 9", "print(100 * (n >= 5) + sum(x for x in a if x <= 4))");
    EXPECT_THAT(fix_in(result), testing::AllOf(HasSubstr("n >= 5"), HasSubstr("a[i] <= 4")));
}

TEST_F(Repairing, ChangesAConstantThatTheCompilerNeedNotKnow) {
    write("ref.py", "print(int(input()) + 1)\n");
    write("a.cpp",
          "#include <cstdio>\nconstexpr int step = 2;\nint main() { int n; scanf(\"%d\", &n);\n"
          "printf(\"%d\\n\", n\n+ step); }\n");
    const json result = json::parse(cpkit({"explain", "a.cpp", "--ref", "ref.py", "--spec",
                                           "n; 1 <= n <= 99", "--json", "--budget", "200"})
                                        .out);
    EXPECT_THAT(result["suspects"].dump(), HasSubstr("\"line\":2,"));
}

TEST_F(Repairing, KeepsItsEditsWhereManyFailInsideOneTemplate) {
    std::string body = "struct Item{int w;}; vector<Item> v(n);\n";
    for (int i = 0; i < 8; ++i) body += "v[0].w = " + std::to_string(i) + ";\n";
    const json result =
        explained(body + "cout << a[0] - a[1] << endl;", "1 <= a <= 50", "print(a[0] + a[1])");
    EXPECT_THAT(fix_in(result), HasSubstr("cout << a[0] + a[1] << endl;"));
}

TEST_F(Repairing, BlamesNoTemplateAndNeverTestsForOneInput) {
    const json result = explained("int top = a[0];\ncout << top << endl;", "1 <= a <= 50",
                                  "print(a[0] + 1000 * (a[0] == 37))");
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(fix_in(result), "");
    EXPECT_EQ(result["evidence"], "thin");
    for (const json& suspect : result["suspects"]) EXPECT_GE(suspect["line"], 7);
}

TEST_F(Repairing, TheSharedCaseOfAResetBetweenCases) {
    REQUIRE_SHARED();
    copy_shared("faults/lines/reset-between-cases");
    const json result =
        json::parse(cpkit({"explain", "mine.cpp", "--fix", "--json", "--budget", "200"}).out);
    EXPECT_EQ(result["suspects"][0]["line"], 8);
    EXPECT_EQ(result["failing_case"]["fails_alone"], false);
    EXPECT_THAT(fix_in(result), HasSubstr("rep(i, 0, n + 1) cnt[i] = 0;"));
}

}  // namespace
}  // namespace cpkit::test
