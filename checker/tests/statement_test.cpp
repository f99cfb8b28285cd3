#include "checker/format/statement/statement.hpp"

#include <gmock/gmock.h>

#include "checker/base/text.hpp"
#include "checker/format/spec/spec.hpp"
#include "checker/format/statement/maths.hpp"

namespace cpkit::test {
namespace {

using statement::read_statement;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// In `rows` and `sample`, " / " ends a line. In `rows`, " // " starts another block.
std::string page(std::string_view rows, std::string_view sample,
                 const std::vector<std::string>& conditions, const std::string& story = "Count.") {
    std::string block = replace_all(rows, " // ", "$\n\nEach of them looks like this:\n\n> $");
    block = replace_all(block, " / ", "$\n>\n> $");
    return "## Problem Statement\n\n" + story + "\n\n## Constraints\n\n- " +
           join(conditions, "\n- ") + "\n\n## Input\n\n> $" + block +
           "$\n\n## Output\n\nPrint it.\n\n```input1\n" + replace_all(sample, " / ", "\n") +
           "\n```\n\n```output1\n0\n```\n";
}

TEST(Statement, SpellsMathsOneWay) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {R"($1 \leq A _ {i, j} \le 2 \times 10^{5}$)", "1<=A[i,j]<=2*10^5"},
        {"1 ≦ n ≤ 100,000", "1<=n<=100000"},
        {R"($k \lt 2\,000$)", "k<2000"},
        {R"($M \leq \min\lbrace 9, \frac{N + 1}{2} \rbrace$)", "M<=min{9,(N+1)/2}"},
        {R"($\lvert S_i \rvert \neq r_\mathrm{top}$)", "|S[i]|!=r[top]"},
        {R"($x_1, \ldots, x_{k_i}$)", "x[1], …, x[k[i]]"},
    };
    for (const auto& [written, plain] : cases) EXPECT_EQ(statement::plain_maths(written), plain);
}

TEST(Statement, ReadsLayoutsFromBlocks) {
    struct Case {
        std::string rows, sample, layout;
    };
    const std::vector<Case> cases = {
        {R"(N / A_0 A_1 \ldots A_N)", "1 / 4 5", "N\nA[N+1]\n"},
        {R"(N / P_2 \ldots P_N)", "3 / 1 1", "N\nP[N-1]\n"},
        {R"(N s_x / u_1 v_1 / \vdots / u_{2N} v_{2N})", "1 7 / 1 2 / 2 1",
         "N sx\n2*N times { u v }\n"},
        {R"(H W / c_{1,1} \dots c_{1,W} / : / c_{H,1} \dots c_{H,W})", "1 2 / 3 4",
         "H W\nH times { c[W] }\n"},
        {R"(H W / c_{1,1} \dots c_{1,W} / : / c_{H,1} \dots c_{H,W})", "1 2 / .#",
         "H W\nH times { c }\n"},
        {R"(N / d_{1,2} \dots d_{1,N} / \vdots / d_{N-1,N})", "3 / 1 2 / 3",
         "N\nN-1 times { d[N-i] }\n"},
        {R"(N / a_{1,1} / a_{2,1} a_{2,2} / \vdots / a_{N,1} \dots a_{N,N})", "2 / 1 / 2 3",
         "N\nN times { a[i] }\n"},
        {R"(N / k_1 / b_{1,1} \dots b_{1,k_1} / \vdots / k_N / b_{N,1} \dots b_{N,k_N})",
         "1 / 2 / 5 6", "N\nN times { k; b[k] }\n"},
        {R"(T / \text{case}_1 / \vdots / \text{case}_T // N / S)", "1 / 2 / ab",
         "T\nT times { N; S }\n"},
        {R"(Q / query_1 / \vdots / query_Q // 1 x // 2)", "2 / 1 5 / 2",
         "Q\nQ times { 1 x | 2 }\n"},
    };
    for (const auto& [rows, sample, layout] : cases) {
        EXPECT_THAT(
            read_statement(page(rows, sample, {"All inputs are integers."})).spec.value_or(""),
            testing::StartsWith(layout))
            << rows;
    }
}

constexpr std::string_view mixed_rows =
    R"(N M / S / A_0 \ldots A_{N-1} / u_1 v_1 / \vdots / u_M v_M)";
constexpr std::string_view mixed_sample = "3 2 / aba / 1 2 3 / 1 2 / 2 3";

statement::Understood with_condition(const std::string& condition) {
    return read_statement(
        page(mixed_rows, mixed_sample,
             {R"($1 \le N, M \le 50$)", R"($0 \le A_i \le 99$)", R"($1 \le u_i, v_i \le N$)",
              "$S$ is a string of length $N$ made of lowercase English letters.", condition}));
}

TEST(Statement, TurnsConditionsIntoRules) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {R"($NM \le 1.5 \times 10^3$)", "N*M <= 15*10^2"},
        {R"($M \le \frac{N(N-1)}{2}$)", "M <= N*(N-1)/2"},
        {R"($|A_i| \le 7\ (0 \le i < N)$)", "-7 <= A <= 7"},
        {"$N$ is an odd number between $3$ and $9$.", "N % 2 == 1"},
        {R"($A_0 < A_1 < \dots < A_{N-1}$)", "increasing(A)"},
        {"$A_0 = 1$", "A[1] == 1"},
        {"$i < A_i$", "i-1 < A[i]"},
        {R"($A_i \ge 2$ $(1 \le i \le N-1)$)", "A[i] >= 2 or i-1 < 1"},
        {R"($(A_0, \dots, A_{N-1})$ is a permutation of $(1, \dots, N)$.)", "permutation(A)"},
        {R"($(u_i, v_i) \ne (u_j, v_j)$ when $i \ne j$.)", "distinct(u, v)"},
        {R"($(N, M) \ne (1, 1)$)", "N != 1 or M != 1"},
        {R"($\sum_{i=1}^M u_i \le 40$)", "sum(u) <= 40"},
        {"The graph is connected and simple.", "graph(N, u, v, simple, connected)"},
        {"$S$ has exactly one `b`.", "count(S, \"b\") == 1"},
        {R"($M \in \{2, 4\}$)", "oneof(M, 2, 4)"},
    };
    for (const auto& [condition, rule] : cases) {
        const statement::Understood read = with_condition(condition);
        EXPECT_THAT(filled_lines(read.spec.value_or("")), Contains(rule));
        EXPECT_THAT(read.not_understood, IsEmpty());
    }
}

TEST(Statement, ListsWhatItCannotWhollyExpress) {
    for (const std::string condition : {
             "The answer fits in a byte.", "$N$ is at most $9$ and has no square factor.",
             "$A$ contains at least one even number.", R"($1 \le M \le f(N)$)",
             R"($\frac{N}{2} \le M$)", "$u_i$ and $v_i$ are distinct.",
             R"($N \ge 4$)",  // The sample breaks it.
         }) {
        const statement::Understood read = with_condition(condition);
        EXPECT_TRUE(read.spec);
        EXPECT_THAT(read.not_understood, ElementsAre(condition));
    }
}

TEST(Statement, KeepsTheRulesOfEachFormApart) {
    const statement::Understood read =
        read_statement(page(R"(Q / op_1 / \vdots / op_Q)", "2 / 1 3 / 2 70",
                            {R"($1 \le Q \le 9$)", R"(In type 1 queries, $1 \le x \le 5$.)",
                             R"(For a query of the second kind, $0 \le x \le 99$.)",
                             "There is at least one query of type 2."},
                            "- `1 x`: store it.\n- `2 x`: look for it."));
    EXPECT_THAT(read.not_understood, IsEmpty());
    const format::Format parsed = format::parse_spec(read.spec.value_or(""));
    EXPECT_NO_THROW(format::read_input(parsed, "1\n2 99\n"));
    EXPECT_THROW(format::read_input(parsed, "2\n1 6\n2 0\n"), InputError);
    EXPECT_THROW(format::read_input(parsed, "1\n1 5\n"), InputError);
}

TEST(Statement, BoundsAValueByTheTypeOfItsLine) {
    const auto read = read_statement(
        page(R"(H W / t_1 a_1 / \vdots / t_H a_H)", "1 9 / 2 7",
             {R"($1 \le H, W \le 9$)", "$t_i$ is $1$ or $2$.",
              R"(If $t_i = 1$, then $1 \le a_i \le H$.)", R"($1 \le a_i \le W$ when $t_i = 2$.)"}));
    EXPECT_THAT(read.not_understood, IsEmpty());
    const format::Format parsed = format::parse_spec(read.spec.value_or(""));
    EXPECT_NO_THROW(format::read_input(parsed, "1 9\n2 9\n"));
    EXPECT_THROW(format::read_input(parsed, "1 9\n1 9\n"), InputError);
}

TEST(Statement, TakesARangeToNarrowAKindOfLetter) {
    const auto read =
        read_statement(page("c", "B", {"$c$ is an uppercase letter from `A` to `G`."}));
    EXPECT_EQ(read.spec, "c\nstring(c, 1, \"A-G\")\n");
}

TEST(Statement, SaysWhenLimitsAreGuessed) {
    const auto read = read_statement(
        page("N K", "3 8", {R"($1 \le N \le 5$)"}, "It is guaranteed that the frog gets home."));
    EXPECT_THAT(read.spec.value_or(""), HasSubstr("K <= 8  # Guessed"));
    EXPECT_THAT(read.not_understood, ElementsAre(HasSubstr("frog"), HasSubstr("limits of K")));
}

TEST(Statement, GivesNoSpecForAnInteractiveProblem) {
    EXPECT_FALSE(
        read_statement(page("N", "3", {R"($1 \le N \le 5$)"}, "This is an interactive problem."))
            .spec);
}

}  // namespace
}  // namespace cpkit::test
