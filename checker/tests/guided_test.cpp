// Styles, mutations, and the search that the programs' own behaviour leads.

#include <nlohmann/json.hpp>

#include "checker/base/errors.hpp"
#include "checker/stress/guided/shape_search.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

using nlohmann::json;

const std::vector<std::string> varied_specs{
    "n k; a[n]; 1 <= k <= n <= 50; -10^9 <= a <= 10^18",
    "n; p[n]; 1 <= n <= 50; permutation(p)",
    "n; a[n]; 1 <= n <= 50; 1 <= a <= 99; a[i] < a[i+1]",
    "n q; x[n]; q times { l r }; 1 <= n, q <= 50; 1 <= x <= 9; 1 <= l <= r <= n",
    "n; n-1 times { u v }; 2 <= n <= 50; tree(n, u, v)",
    "n m; m times { u v w }; 2 <= n <= 50; 1 <= m <= 99; 1 <= w <= 999; graph(n, u, v, simple)",
    "n m; m times { u v }; 2 <= n <= 50; 1 <= m <= 99; graph(n, u, v, simple, connected)",
    R"(h w; h times { g }; 1 <= h, w <= 9; string(g, w, ".#"))",
    "t; t times { n; a[n] }; 1 <= t <= 9; 1 <= n <= 30; sum(n) <= 60; 0 <= a <= 5"};

class Guided : public testing::Test, public Sandbox {
  protected:
    std::vector<std::int64_t> styled(const std::string& spec,
                                     std::vector<std::string> settings) const {
        std::vector<std::string> words{"gen", "--spec", spec, "--family", "styled", "--max"};
        for (std::string& setting : settings)
            words.insert(words.end(), {"--with", std::move(setting)});
        const std::string input = cpkit(words).out;
        std::vector<std::int64_t> values;
        for (const std::string_view word : split_words(input))
            values.push_back(parse_integer(word).value_or(-1));
        return values;
    }

    /// The search is ended by its failure, long before its time.
    json stressed(const std::string& program, const std::string& reference, const std::string& spec,
                  const std::string& jobs = "2") const {
        return json::parse(cpkit({"stress", program, "--ref", reference, "--spec", spec,
                                  "--seconds", "300", "--no-sanitize", "--json", "-j", jobs})
                               .out);
    }
};

TEST_F(Guided, EveryStyleAndEveryMutationKeepsToTheSpec) {
    Random random(20);
    for (const std::string& spec : varied_specs) {
        const std::unique_ptr<Problem> problem = problem_of_spec(spec);
        const Family* family = styled_family_of(*problem);
        ASSERT_NE(family, nullptr) << spec;
        int changes = 0;
        for (int turn = 0; turn < 40; ++turn) {
            Recipe recipe{.size = InputSize{random.between(1, 12)}, .seed = random.bits()};
            restyle(recipe, *family, 4, random);
            std::string input = problem->generate(recipe);
            for (int step = 0; step < 6; ++step) {
                ASSERT_EQ(validate(*problem, input).clean, input) << spec;
                Change change{static_cast<std::uint32_t>(random.below(1000))};
                if (step % 3 == 0) change.value = random.between(-3, 20);
                if (std::optional<std::string> next = changed(*problem, input, change)) {
                    input = std::move(*next);
                    recipe.changes.push_back(change);
                    ++changes;
                }
            }
            EXPECT_EQ(validate(*problem, follow(*problem, recipe)).clean, input) << spec;
        }
        EXPECT_GT(changes, 3) << spec;
    }
}

TEST_F(Guided, EachValueTakesItsOwnStyle) {
    const std::string spec = "n k; a[n]; 1 <= n <= 8; 1 <= k <= 10^9; 1 <= a <= 800";
    const std::vector<std::int64_t> rising = styled(spec, {"k=prime", "a=rising"});
    ASSERT_EQ(rising.size(), 10U);
    EXPECT_EQ(rising[1], 999'999'937);
    for (std::int64_t i = 0; i < 8; ++i)
        EXPECT_EQ((rising[static_cast<std::size_t>(2 + i)] - 1) / 100, i);

    const std::vector<std::int64_t> mirrored = styled(spec, {"k=smooth", "a=palindrome"});
    EXPECT_EQ(mirrored.at(1), 735'134'400);
    EXPECT_TRUE(std::equal(mirrored.begin() + 2, mirrored.end(), mirrored.rbegin()));
    EXPECT_EQ(styled(spec, {"n=low", "k=lowest", "a=highest"}),
              (std::vector<std::int64_t>{2, 1, 800, 800}));
    EXPECT_THAT(cpkit({"gen", "--spec", spec, "--family", "styled", "--with", "k=rising"}).err,
                HasSubstr("k cannot be \"rising\". Choose from: any, lowest"));
}

TEST_F(Guided, AGraphTakesItsStyleAtASubtasksSize) {
    const std::string spec =
        "n m; m times { u v }; 2 <= n <= 16; 1 <= m <= 999; graph(n, u, v, simple)";
    const auto degrees_in = [&](const std::string& style) {
        const std::vector<std::int64_t> values = styled(spec, {"graph=" + style});
        std::vector<int> degrees(16);
        for (std::size_t at = 2; at < values.size(); ++at)
            ++degrees.at(static_cast<std::size_t>(values[at] - 1));
        std::ranges::sort(degrees);
        return std::tuple(values.at(1), degrees.front(), degrees.back());
    };
    EXPECT_EQ(degrees_in("path"), std::tuple(15, 1, 2));
    EXPECT_EQ(degrees_in("star"), std::tuple(15, 1, 15));
    EXPECT_EQ(degrees_in("cycle"), std::tuple(16, 2, 2));
}

TEST_F(Guided, MutationsThatCannotBeMadeAreRefused) {
    const std::string spec = "n; 1 <= n <= 9";
    EXPECT_THAT(cpkit({"gen", "--spec", spec, "--mutate", "3,x"}).err, HasSubstr("not \"x\""));
    const Finished refused = cpkit({"gen", "--spec", spec, "--mutate", "3=77"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("step 1 of --mutate"));
}

TEST_F(Guided, FollowsComparisonsToAFailureThatNoDrawWouldMeet) {
    const std::string spec = "a b; 1 <= a, b <= 10^9";
    const std::string start =
        "#include <cstdio>\nint main() { int a, b; scanf(\"%d %d\", &a, &b);\n";
    write("ref.cpp", start + "printf(\"%d\\n\", a - b); }\n");
    write("a.cpp", start +
                       "if (a == 731415) { fflush(stdout); if (b == 2718281) return 0; "
                       "}\nprintf(\"%d\\n\", a - b); }\n");
    write("a.py",
          "a, b = map(int, input().split())\nif a == 731415 and b == 2718281:\n    a = 0\nprint(a "
          "- b)\n");
    for (const char* program : {"a.cpp", "a.py"})
        EXPECT_EQ(stressed(program, "ref.cpp", spec)["counterexample"]["input"], "731415 2718281\n")
            << program;
    EXPECT_EQ(stressed("a.cpp", "ref.cpp", spec, "1")["cases"],
              stressed("a.cpp", "ref.cpp", spec, "3")["cases"]);
}

TEST_F(Guided, FindsTheCostlyShapeWhenItIsSmall) {
    write("a.cpp",
          "#include <cstdio>\nint a[5000];\nint main() { int n, k; long long s = 0; scanf(\"%d "
          "%d\", &n, &k);\n"
          "for (int i = 0; i < n; ++i) { scanf(\"%d\", a + i);\n"
          "for (int j = i; k == 1 && j > 0 && a[j - 1] > a[j]; --j) s += a[j] ^ i; "
          "}\nprintf(\"%d\\n\", s < 0); }\n");
    Progress quiet;
    Session session(
        problem_of_spec("n k; a[n]; 1 <= n <= 5000; 1 <= k, a <= 10^9", *this / "a.cpp"), {},
        quiet);
    const Observer observer(session, &session.build_one(*this / "a.cpp"));
    ShapeSearch search(session.pool(), observer, 1);
    for (int step = 0; step < 12; ++step) search.step(32);
    const Recipe costliest = search.best().at(0).recipe;
    EXPECT_TRUE(costliest.at_limits);
    EXPECT_THAT(costliest.parameters, testing::IsSupersetOf({testing::Pair("k", "lowest"),
                                                             testing::Pair("a", "falling")}));
}

}  // namespace
}  // namespace cpkit::test
