// When a program fails. Functions stand in for the program and the reference, so no process runs.

#include <numeric>
#include <set>

#include "checker/explain/condition/contrast.hpp"
#include "checker/explain/condition/features.hpp"
#include "checker/explain/inquiry.hpp"
#include "checker/judge/session.hpp"
#include "checker/problem/compare.hpp"
#include "checker/problem/programs/program_problem.hpp"
#include "checker/problem/spec_plan.hpp"
#include "checker/report/condition_report.hpp"
#include "checker/report/terminal.hpp"
#include "checker/tests/support/classroom.hpp"

namespace cpkit::test {
namespace {

using Answering = std::function<std::string(std::string_view input)>;
using Integers = std::vector<std::int64_t>;

Integers integers_in(std::string_view input) {
    Integers all;
    for (const std::string_view word : split_words(input))
        all.push_back(parse_integer(word).value_or(0));
    return all;
}

/// A spec's problem whose reference is a function.
class AnsweredByFunction final : public Problem {
  public:
    AnsweredByFunction(std::unique_ptr<Problem> inner, Answering right)
        : Problem(inner->manifest()), inner_(std::move(inner)), right_(std::move(right)) {}

    Reading read(std::string bytes, Bounds bounds) const override {
        return inner_->read(std::move(bytes), bounds);
    }
    std::string solve(std::string_view input) const override { return right_(input); }
    Assessment assess(std::string_view /*input*/, std::string_view answer,
                      std::string_view output) const override {
        return {compare_lines(answer, output)};
    }
    Messages size_parameters() const override { return inner_->size_parameters(); }
    const std::vector<Family>& families() const override { return inner_->families(); }
    std::string generate(const Recipe& recipe) const override { return inner_->generate(recipe); }
    const Packing* packing() const override { return inner_->packing(); }
    const Promises* promises() const override { return inner_->promises(); }
    const Anatomy* anatomy() const override { return inner_->anatomy(); }

  private:
    std::unique_ptr<Problem> inner_;
    Answering right_;
};

class FunctionRunner final : public Runner {
  public:
    explicit FunctionRunner(Answering program) : program_(std::move(program)) {}

    RunResult run(const Command& /*command*/, std::string_view input,
                  const RunLimits& /*limits*/) override {
        return {{}, program_(input), ""};
    }
    std::optional<ForkResult> run_forked(const Command& /*server*/, std::string_view /*input*/,
                                         const RunLimits& /*limits*/,
                                         const std::vector<std::string>& /*arguments*/) override {
        return std::nullopt;
    }
    std::string end_server() override { return ""; }

  private:
    Answering program_;
};

WhenItFails ask_when(const std::string& spec, const Answering& right, const Answering& program,
                     const std::string& failing, ConditionOptions options = {}, int jobs = 1) {
    Progress progress;
    Session session(std::make_unique<AnsweredByFunction>(problem_of_spec(spec), right),
                    {.jobs = jobs}, progress, {},
                    [&] { return std::make_unique<FunctionRunner>(program); });
    const Judge& judge = session.judge(session.build_one("/bin/false"));
    const TestRun failure = judge.examine(session.pool().lead(), failing);
    EXPECT_EQ(failure.verdict, Verdict::WA);
    options.seconds = 1e6;
    return find_condition(
        {session.pool(), judge, session.builder(), session.build_options(), progress}, failure,
        options);
}

using Faulty = std::function<bool(std::string_view input)>;

WhenItFails when_wrong(const std::string& spec, const Faulty& is_wrong, const std::string& failing,
                       const ConditionOptions& options = {}, int jobs = 1) {
    return ask_when(
        spec, [](std::string_view) { return "7 7\n"; },
        [&](std::string_view input) { return is_wrong(input) ? "8 8\n" : "7 7\n"; }, failing,
        options, jobs);
}

std::string rule_in(const WhenItFails& found) {
    return found.condition ? found.condition->rule : "none";
}

const std::string list_spec = "n; a[n]; 1 <= n <= 30; -100 <= a <= 100";

bool has_a_repeat(std::string_view input) {
    const Integers all = integers_in(input);
    return std::set(all.begin() + 1, all.end()).size() + 1 < all.size();
}

TEST(When, NamesTheRuleAndGivesTheNearestInputThatPasses) {
    const WhenItFails found = when_wrong(list_spec, has_a_repeat, "2\n5 5\n");
    const Condition condition = found.condition.value_or(Condition{});
    EXPECT_EQ(condition.rule, "not (distinct(a))");
    EXPECT_EQ(condition.failed, condition.tried);
    EXPECT_GT(condition.others, 200);
    const std::string report = to_terminal(condition_report(found), {});
    EXPECT_THAT(report, HasSubstr("It fails only when a value of a repeats.\n("));
    EXPECT_THAT(report, HasSubstr("  2        2\n  5 5  ->  4 5\n  ^        ^\n"));
    EXPECT_THAT(to_terminal(condition_report(found), {.locale = Locale::chinese}),
                HasSubstr("只有当 a 中有重复的值时，它才出错。"));
}

TEST(When, IsTheSameWithAnyNumberOfWorkers) {
    const auto told = [](int jobs) {
        return to_terminal(
            condition_report(when_wrong(list_spec, has_a_repeat, "2\n5 5\n", {.seed = 9}, jobs)),
            {});
    };
    EXPECT_EQ(told(1), told(3));
}

TEST(When, SpeaksOfValuesWordsGraphsAndGrids) {
    const auto in_range = [](std::string_view input) {
        return integers_in(input)[0] >= 126 && integers_in(input)[0] <= 211;
    };
    EXPECT_EQ(rule_in(when_wrong("n; 1 <= n <= 300", in_range, "126\n")), "n >= 126 and n <= 211");
    const auto overflows = [](std::string_view input) {
        return integers_in(input)[0] * integers_in(input)[1] > INT32_MAX;
    };
    EXPECT_EQ(rule_in(when_wrong("a b; 1 <= a, b <= 10^9", overflows, "50000 50000\n")),
              "a * b >= 2147483648");
    const auto ends_in_o = [](std::string_view input) { return input.ends_with("o\n"); };
    EXPECT_EQ(rule_in(when_wrong(R"(s; string(s, 1..30, "o-"))", ends_in_o, "o\n")),
              R"(s[len(s)] == "o")");
    const auto has_loop = [](std::string_view input) {
        const Integers all = integers_in(input);
        bool found = false;
        for (std::size_t at = 2; at < all.size(); at += 2) found = found || all[at] == all[at + 1];
        return found;
    };
    EXPECT_EQ(rule_in(when_wrong("n m; m times { u v }; 1 <= n, m <= 20; graph(n, u, v)", has_loop,
                                 "1 1\n1 1\n")),
              "any(u == v)");
    const auto starts_on_wall = [](std::string_view input) {
        return split_words(input)[2][0] == '#';
    };
    EXPECT_EQ(rule_in(when_wrong(R"(h w; h times { g }; 1 <= h, w <= 8; string(g, w, ".#"))",
                                 starts_on_wall, "1 1\n#\n")),
              R"(g[1][1] == "#")");
}

TEST(When, SpeaksOfTheRightAnswer) {
    const auto right = [](std::string_view input) {
        return scramble(static_cast<std::uint64_t>(integers_in(input)[0])) % 3 == 0 ? "No\n"
                                                                                    : "Yes\n";
    };
    int first = 1;
    while (std::string(right(std::to_string(first))) != "No\n") ++first;
    const WhenItFails found = ask_when(
        "n; 1 <= n <= 10^6", right, [](std::string_view) { return "Yes\n"; },
        std::to_string(first) + "\n");
    EXPECT_EQ(rule_in(found), R"(answer == "No")");
    EXPECT_TRUE(found.condition.value_or(Condition{}).is_of_answer);
}

TEST(When, SaysNearlyEveryInputOrElseNothingOdd) {
    const WhenItFails always = when_wrong(
        list_spec, [](std::string_view input) { return input != "1\n0\n"; }, "1\n1\n");
    EXPECT_THAT(to_terminal(condition_report(always), {}),
                HasSubstr("It fails on nearly every input."));
    EXPECT_TRUE(condition_json(always.condition)["rule"].is_null());

    const auto by_chance = [](std::string_view input) {
        const auto mix = [](std::uint64_t hash, char c) {
            return scramble(hash + std::uint8_t(c));
        };
        return input == "1\n1\n" ||
               std::accumulate(input.begin(), input.end(), std::uint64_t{0}, mix) % 20 == 0;
    };
    EXPECT_EQ(rule_in(when_wrong(list_spec, by_chance, "1\n1\n")), "none");
}

TEST(When, ASecondFaultAtTheLimitsOrInAKnownFailureRefutesTheRule) {
    const std::string spec = "n; a[n]; 1 <= n <= 6000; 0 <= a <= 100 # large";
    const auto is_single = [](std::string_view input) { return input.starts_with("1\n"); };
    const auto or_is_full = [&](std::string_view input) {
        return is_single(input) || input.starts_with("6000\n");
    };
    EXPECT_EQ(rule_in(when_wrong(spec, is_single, "1\n0\n")), "n == 1");
    EXPECT_EQ(rule_in(when_wrong(spec, or_is_full, "1\n0\n")), "none");
    EXPECT_EQ(
        rule_in(when_wrong(list_spec, is_single, "1\n0\n", {.must_cover = {{"2\n3 4\n", ""}}})),
        "none");
}

TEST(When, RunsNothingThatIsInvalidBarredOrInDoubt) {
    const std::string spec =
        "n k; a[n]; 1 <= n <= 9; 1 <= k <= 9; 1 <= a <= 50; sorted(a)\n"
        "# Not understood: $k$ is prime.\n";
    const std::unique_ptr<Problem> problem = problem_of_spec(spec);
    int runs = 0;
    const auto watched = [&](std::string_view input) {
        ++runs;
        EXPECT_NO_THROW(validate(*problem, std::string(input)));
        EXPECT_EQ(integers_in(input)[1], 7) << input;
        EXPECT_NE(integers_in(input)[0], 3) << input;
        return integers_in(input)[2] == 1;
    };
    when_wrong(spec, watched, "2 7\n1 4\n",
               {.is_barred = [](std::string_view input) { return input.starts_with("3 "); }});
    EXPECT_GT(runs, 100);
}

const std::string cases_spec = "t; t times { x }; 1 <= t <= 100; 0 <= x <= 10^6";

/// Prints what `each` gives for a case's value and the one before it.
Answering for_each_case(const std::function<std::int64_t(std::int64_t, std::int64_t)>& each) {
    return [each](std::string_view input) {
        const Integers all = integers_in(input);
        std::string output;
        for (std::size_t at = 1; at < all.size(); ++at)
            output += std::to_string(each(all[at], at > 1 ? all[at - 1] : 0)) + "\n";
        return output;
    };
}

TEST(When, SaysWhichCaseFailsAndTriesItAlone) {
    const Answering right = for_each_case([](auto x, auto) { return x; });
    const WhenItFails own =
        ask_when(cases_spec, right, for_each_case([](auto x, auto) { return x / 2 * 2; }),
                 "4\n2\n4\n5\n7\n");
    EXPECT_THAT(to_terminal(condition_report(own), {}),
                HasSubstr("Case 3 of 4 is the first to go wrong, and it fails alone too."));
    EXPECT_EQ(rule_in(own), "x % 2 == 1");

    const WhenItFails stale = ask_when(
        cases_spec, right, for_each_case([](auto x, auto before) { return std::max(x, before); }),
        "2\n1\n0\n");
    EXPECT_THAT(to_terminal(condition_report(stale), {}),
                HasSubstr("Case 2 of 2 is the first to go wrong, but it passes alone."));
    EXPECT_EQ(rule_in(stale), "t >= 2");

    const auto both = [](auto x, auto before) { return std::max(x / 2 * 2, before); };
    EXPECT_EQ(rule_in(ask_when(cases_spec, right, for_each_case(both), "1\n1\n")), "none");
}

TEST(When, EveryRuleMeansInASpecWhatItMeansHere) {
    for (
        const char* spec :
        {"a b x; -3 <= a, b <= 4; -1 <= x <= 2; real(x, 1)",
         "t; t times { n k; a[n]; b[n] }; 1 <= t <= 9; 1 <= n <= 4; -1 <= k, a, b <= 2",
         "n m; m times { u v }; 1 <= n, m <= 4; graph(n, u, v, directed, zero_based)",
         R"(s; r; string(s, 1..4, "ab"); string(r, 1..3, "0-2Aa-c"))",
         R"(h w; h times { g }; h times { a[w] }; 1 <= h, w <= 3; string(g, w, ".#"); 0 <= a <= 2)",
         R"(q; q times { 1 x | "ask" s }; 1 <= q <= 4; 0 <= x <= 2; string(s, 1..3, "ab"))"}) {
        const std::unique_ptr<Problem> problem = problem_of_spec(spec);
        const Anatomy& anatomy = *problem->anatomy();
        std::vector<std::string> inputs;
        for (std::uint64_t seed = 0; seed < 8; ++seed)
            inputs.push_back(problem->generate({"small", InputSize{4}, true, 1, seed}));
        for (const when::Feature& feature : when::features_of(anatomy.parts(), {})) {
            std::vector<std::string> cases;
            std::vector<when::Number> values;
            for (const std::string& input : inputs) {
                const when::Number value =
                    feature.gauge({anatomy.dissect(input).value_or(Dissection{})});
                if (value == when::absent) continue;
                cases.push_back(input);
                values.push_back(value);
            }
            if (cases.empty()) continue;
            const when::Number sought = feature.quantity ? values[0] : 1;
            std::vector<bool> meant;
            meant.reserve(values.size());
            for (const when::Number value : values) meant.push_back(value == sought);
            const std::string rule =
                feature.quantity ? feature.quantity->term + " == " + standalone::number_text(sought)
                                 : feature.yes.rule;
            EXPECT_EQ(anatomy.allowed_with(rule, cases), meant) << spec << ": " << rule;
        }
    }
}

TEST(When, MutationsGrowAndCutAnInputWithinItsSpec) {
    for (const auto& [spec, input] :
         {std::pair{"n; n-1 times { u v }; 2 <= n <= 9; tree(n, u, v)", "3\n1 2\n1 3\n"},
          {"n; p[n]; 1 <= n <= 9; permutation(p)", "3\n2 3 1\n"},
          {R"(n; n times { g }; 1 <= n <= 9; string(g, n, ".#"))", "3\n..#\n#..\n...\n"},
          {"n; n times { a[n] }; 1 <= n <= 9; 0 <= a <= 9", "3\n1 2 3\n4 5 6\n7 8 9\n"}}) {
        const std::unique_ptr<Problem> problem = problem_of_spec(spec);
        const Mutator mutate = problem->anatomy()->mutator(input, Reach::one_step);
        std::set<char> sizes;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            if (const std::string text = mutate(seed); problem->anatomy()->dissect(text))
                sizes.insert(validate(*problem, text).clean[0]);
        }
        EXPECT_EQ(sizes, (std::set{'2', '3', '4'})) << spec;
    }
}

TEST(When, MarksWhatDiffers) {
    const auto marks = [](const char* first, const char* second) {
        const when::DifferenceMarks found = when::mark_differences(first, second);
        return found.first + found.second;
    };
    EXPECT_EQ(marks("3 10\n", "3 9\n"), "  ^^\n  ^\n");
    EXPECT_EQ(marks("r@x\n", "r@@\n"), "  ^\n  ^\n");
    EXPECT_EQ(marks("3\n4 7 9\n", "2\n4 9\n"), "^\n  ^  \n^\n   \n");
    EXPECT_EQ(marks("abc\n", "ac\n"), " ^ \n  \n");
}

class WhenTold : public Classroom {};

TEST_F(WhenTold, ExplainFindsTheGuardForPlainBfs) {
    const auto found =
        nlohmann::json::parse(cpkit({"explain", "rescue", "--json", "--no-lines"}).out);
    EXPECT_EQ(found["condition"]["rule"], R"(any(grid[i][j] == "x"))");
    EXPECT_THAT(found["condition"]["text"].get<std::string>(), HasSubstr("guard"));
    EXPECT_TRUE(found["contrast"]["input"].is_string());
}

TEST_F(WhenTold, WithNoReferenceExplainStillSaysWhichCaseOfASample) {
    write("input.spec", cases_spec);
    write("1.in", "3\n1\n5\n2\n");
    write("1.ans", "1\n5\n2\n");
    write("mine.py",
          "top = 0\nfor _ in range(int(input())):\n"
          "    top = max(top, int(input()))\n    print(top)\n");
    const auto found =
        nlohmann::json::parse(cpkit({"explain", "mine.py", "--json", "--no-lines"}).out);
    EXPECT_EQ(found["failing_case"].dump(), R"({"fails_alone":false,"number":3,"of":3})");
    EXPECT_TRUE(found["condition"].is_null());
}

TEST_F(WhenTold, GradeGroupsByConditionAndKeepsHiddenTestsOutOfIt) {
    add_sum_tests();
    write("data/input.spec", "a b; -1000 <= a, b <= 1000");
    write("data/reference.py", python_printing("a + b"));
    write("class/ann.py", python_printing("abs(a) + b"));
    write("class/bob.py", python_printing("max(a, 0) * 3 + b if a < 0 else a + b"));
    write("class/cat.py", python_printing("0 if a == 700 and b in (0, 1) else a + b"));
    const nlohmann::json graded = grade();
    EXPECT_THAT(lines_of(graded["groups"], {"basis", "title", "students"}),
                testing::Contains(R"(condition Fails only when a is negative ["ann","bob"])"));
    EXPECT_THAT(read("out/feedback/ann.html"), HasSubstr("It fails only when a is negative."));
    EXPECT_THAT(read("out/feedback/cat.html"), Not(HasSubstr("only when")));
    EXPECT_EQ(grade()["groups"], graded["groups"]);
}

}  // namespace
}  // namespace cpkit::test
