#include <map>
#include <set>

#include "checker/base/errors.hpp"
#include "checker/base/hash.hpp"
#include "checker/base/text.hpp"
#include "checker/tests/support/lab.hpp"
#include "generators/random.hpp"
#include "problems/rescue/model/rules.hpp"

namespace cpkit::test {
namespace {

TEST(Random, FollowsSplitMix64) {
    // The first outputs of SplitMix64 from state 0; the seed 0 scrambles to 0.
    Random random(0);
    EXPECT_EQ(random.bits(), 0xE220A8397B1DCDAFU);
    EXPECT_EQ(random.bits(), 0x6E789E6AA1B965F4U);
}

TEST(Random, NeighbouringSeedsDrawEvenly) {
    std::array<int, 10> first_draws{};
    for (std::uint64_t seed = 0; seed < 10'000; ++seed)
        ++first_draws.at(static_cast<std::size_t>(Random(seed).below(10)));
    EXPECT_THAT(first_draws, testing::Each(testing::AllOf(testing::Gt(880), testing::Lt(1120))));
}

void expect_valid_or_refused(const Problem& problem, const Family& family, const Recipe& recipe,
                             int& made) {
    try {
        const std::string input = problem.generate(recipe);
        ++made;
        EXPECT_NO_THROW(validate(problem, input))
            << problem.manifest().id << " " << family.name << "\n"
            << input;
    } catch (const UsageError& refusal) {
        EXPECT_THAT(refusal.what(), testing::ContainsRegex("--size|--cases|odd"));
    }
}

TEST(Generators, MakeValidInputsAtEverySizeAndSettingThatTheyTake) {
    for (const auto& problem : open_all_problems()) {
        const int cases = problem->packing() != nullptr ? 6 : 1;
        for (const Family& family : problem->families()) {
            int made = 0;
            for (int index = 0; index < 64; ++index) {
                Recipe recipe{family.name, Size{index / 8 + 1, index % 8 + 1}, index % 2 == 0,
                              cases, static_cast<std::uint64_t>(index)};
                expect_valid_or_refused(*problem, family, recipe, made);
                for (const Parameter& parameter : family.parameters) {
                    const auto [least, most] = parameter.range.value_or(std::pair{0, 0});
                    recipe.parameters[parameter.name] = std::to_string(
                        scramble(recipe.seed + recipe.parameters.size()) % 2 == 0 ? least : most);
                    if (!parameter.choices.empty())
                        recipe.parameters[parameter.name] =
                            Random(recipe.seed).pick(parameter.choices);
                    expect_valid_or_refused(*problem, family, recipe, made);
                }
            }
            EXPECT_GT(made, 0) << family.name;
        }
    }
}

TEST(Generators, RefuseWhatTheStatementForbids) {
    const auto rescue = open_problem("rescue");
    EXPECT_THROW(rescue->generate({.size = Size{1, 1}}), UsageError);
    EXPECT_THROW(rescue->generate({.size = Size{201, 3}}), UsageError);
    EXPECT_THROW(rescue->generate({.cases = 101}), UsageError);
    EXPECT_THROW(rescue->generate({.size = Size{200, 200}, .cases = 11}), UsageError);
    EXPECT_THROW(open_problem("maze")->generate({.size = Size{6, 6}}), UsageError);
}

TEST(Generators, RescueFamiliesHaveTheirShapes) {
    const auto problem = open_problem("rescue");
    const auto answers = [&](const Recipe& recipe) {
        return problem->solve(problem->generate(recipe));
    };
    EXPECT_EQ(answers({"open", Size{200, 200}}), "398\n");
    EXPECT_EQ(answers({"guards", Size{200, 200}}), "795\n");
    EXPECT_EQ(answers({"serpentine", Size{200, 200}}), "40197\n");
    EXPECT_EQ(replace_all(answers({"sealed", Size{6, 6}, true, 100}), "Impossible\n", ""), "");
    EXPECT_THAT(answers({"carved", Size{12, 12}, true, 100}), Not(HasSubstr("Impossible")));
    EXPECT_THAT(answers({"reachable-then-not"}), testing::MatchesRegex("[0-9]+\nImpossible\n"));
    const auto corridors = rescue_grids(problem->generate({"corridor", Size{9, 7}, false, 2}));
    EXPECT_EQ(to_text(corridors[0].size()) + " " + to_text(corridors[1].size()), "1x7 9x1");
    EXPECT_EQ(problem->shrinking()->measure(problem->generate({"largest"})).size, 400'000);
}

TEST(Generators, MazesAreValidAndCoverEveryLength) {
    const auto problem = open_problem("maze");
    std::map<std::size_t, std::set<std::string>> by_length;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const std::string input = problem->generate({.seed = seed});
        validate(*problem, input);
        by_length[split_lines(problem->solve(input)).size()].insert(input);
    }
    EXPECT_EQ(by_length.size(), 5U);
    EXPECT_EQ(by_length[17].size(), 2U);
}

}  // namespace
}  // namespace cpkit::test
