#include <map>
#include <set>

#include "checker/base/errors.hpp"
#include "checker/base/hash.hpp"
#include "checker/base/text.hpp"
#include "checker/tests/support/lab.hpp"
#include "generators/random.hpp"
#include "problems/rescue/model/format.hpp"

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

// CI runs this under both GCC and Clang. Users rely on a seed's bytes, so a hash may never change.
TEST(Generators, KeepTheirGoldenHashes) {
    const std::map<std::string, std::string> golden{
        {"maze bare", "92d3d494f643"},
        {"maze direct", "b38e934f3db4"},
        {"maze random", "cb67c1db6ca0"},
        {"maze roomy", "054a13bbb750"},
        {"maze snake-across", "1b8b15f777e9"},
        {"maze snake-down", "03d14a0e4e59"},
        {"maze winding", "4406a1c1a6cf"},
        {"rescue carved", "675e8fb1722c"},
        {"rescue corridor", "75c0da64901f"},
        {"rescue detour", "1da34d8e89a8"},
        {"rescue guards", "2898bcb38918"},
        {"rescue large-then-small", "98a5f1e28c7e"},
        {"rescue largest", "8fd16f390124"},
        {"rescue many", "f190cff229f0"},
        {"rescue open", "3429d84a1058"},
        {"rescue random", "71ee5adb28e5"},
        {"rescue reachable-then-not", "f3c474ea1d6a"},
        {"rescue sealed", "a83a26b4ce37"},
        {"rescue waves", "569e61f6ab5f"},
        {"rescue serpentine", "5a677f90f6c9"},

    };
    std::map<std::string, std::string> hashes;
    for (const auto& problem : open_all_problems()) {
        for (const Family& family : problem->families()) {
            std::string bytes;
            for (std::uint64_t seed = 1; seed <= 5; ++seed)
                bytes += problem->generate({.family = family.name, .seed = seed});
            bytes += problem->generate(
                {family.name, problem->manifest().stress_sizes.back(), false, {}, 6});
            hashes[problem->manifest().id + " " + family.name] = content_hash(bytes).substr(0, 12);
        }
    }
    EXPECT_EQ(hashes, golden);
}

TEST(Generators, MakeValidInputsAtEverySizeThatTheyTake) {
    const auto problem = open_problem("rescue");
    for (const Family& family : problem->families()) {
        for (int index = 1; index < 49; ++index) {
            const Size size{index / 7 + 1, index % 7 + 1};
            const Recipe recipe{family.name, size, index % 2 == 0, 6,
                                static_cast<std::uint64_t>(index)};
            if (size.holds(family.smallest)) {
                EXPECT_NO_THROW(validate(*problem, problem->generate(recipe)))
                    << family.name << to_text(size);
            } else {
                EXPECT_THROW(problem->generate(recipe), UsageError);
            }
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
    const auto corridors =
        rescue::parse_grids(problem->generate({"corridor", Size{9, 7}, false, 2}));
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
