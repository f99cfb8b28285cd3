#include "checker/explain/diagnosis.hpp"
#include "checker/judge/hints.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

TEST(Slips, AreNamedFromOneRun) {
    Lab lab("rescue");
    const auto slip = [&](const std::string& source, const char* file) {
        const Examiner& examiner = lab.source(source, file);
        const std::vector<Slip> slips =
            slips_in(examiner, lab.run(examiner, rescue_input({"ra", "rxa"})));
        return slips.empty() ? "" : slips.front().name;
    };
    EXPECT_EQ(slip("print(13)", "a.py"), "Spaces or line ends");
    EXPECT_EQ(slip("input('How many? ')\nprint('1\\n3')", "a.py"), "Prints prompts");
    EXPECT_EQ(slip("print('5\\n1\\n3')", "a.py"), "");
    EXPECT_EQ(slip("import threading\nthreading.Thread(target=lambda: 1 // 0).start()", "a.py"),
              "A thread crashed");
    EXPECT_EQ(slip("def f(): f()\nf()", "a.py"), "RecursionError");
    EXPECT_EQ(slip("#include <fstream>\nstd::ofstream out(\"a.out\");\nint main() { out << 1; }",
                   "a.cpp"),
              "Uses files");
    EXPECT_EQ(slip("int main(void) {\n#ifndef ONLINE_JUDGE\nfreopen(0);\n#endif\n}", "a.c"), "");
}

TEST(Slips, ASearchThatMarksNothingIsNotCalledSlow) {
    Lab lab("rescue");
    lab.limits.seconds = 0.2;
    const Examiner& examiner = lab.source(R"(
#include <array>
#include <cstdio>
#include <queue>
char grid[203][203];
int main() {
    int cases, rows, cols;
    for (scanf("%d", &cases); cases-- && scanf("%d%d", &rows, &cols) == 2;) {
        std::priority_queue<std::array<int, 3>> waiting;
        for (int r = 1; r <= rows; ++r)
            for (int c = 1; c <= cols; ++c)
                if (scanf(" %c", &grid[r][c]) && grid[r][c] == 'r') waiting.push({0, r, c});
        while (!waiting.empty() && grid[waiting.top()[1]][waiting.top()[2]] != 'a') {
            const auto [time, row, col] = waiting.top();
            waiting.pop();
            for (int k = 1; k < 9; k += 2) {
                const int r = row + k / 3 - 1, c = col + k % 3 - 1;
                if (r && c && r <= rows && c <= cols && grid[r][c] != '#')
                    waiting.push({time - 1 - (grid[r][c] == 'x'), r, c});
            }
        }
        waiting.empty() ? puts("Impossible") : printf("%d\n", -waiting.top()[0]);
    }
})");
    const StressResult result = lab.stress(examiner);
    EXPECT_THAT(hints_for(examiner, shrunk(result).trial),
                testing::ElementsAre(HasSubstr("never ends")));
    const Trial large = lab.run(examiner, lab.problem->generate({"open", Size{30, 30}}));
    ASSERT_TRUE(is_resource_verdict(large.verdict));
    EXPECT_FALSE(diagnose(lab.crew, examiner, large, lab.progress));
}

TEST(Slips, DeepRecursionIsNotCalledASmallArray) {
    Lab lab("rescue");
    const std::string right = read_file(source_folder / "solutions/rescue/accepted/heap.py");
    const Examiner& examiner = lab.source(
        "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\n"
        "def walk(n): n and walk(n - 1)\nwalk(int(text.split()[1]) * 50)\n" +
            right,
        "a.py");
    const Trial trial = lab.run(examiner, lab.problem->generate({"open", Size{30, 30}}));
    EXPECT_EQ(slips_in(examiner, trial).at(0).name, "RecursionError");
    EXPECT_FALSE(diagnose(lab.crew, examiner, trial, lab.progress));
}

}  // namespace
}  // namespace cpkit::test
