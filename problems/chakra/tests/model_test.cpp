#include "checker/tests/support/puzzles.hpp"
#include "problems/chakra/model/rules.hpp"

namespace cpkit::chakra {
namespace {

using test::refusal;
using testing::HasSubstr;

/// Tries every route that enters no cell twice.
void explore(Grid& grid, Cell here, int charges, int time, std::optional<int>& best) {
    if (!grid.size().holds(here) || grid[here] == 'v' || (best && time >= *best)) return;
    if (grid[here] == enemy && --charges < 0) return;
    if (grid[here] == goal) best = time;
    const char was = std::exchange(grid[here], 'v');
    for (const Cell step : four_steps) explore(grid, here + step, charges, time + 1, best);
    grid[here] = was;
}

std::optional<int> brute_force(Puzzle puzzle) {
    std::optional<int> best;
    explore(puzzle.grid, puzzle.grid.find(hero), puzzle.number, 0, best);
    return best;
}

TEST(Chakra, TheModelAgreesWithABruteForceAndWithTheReferencesSearch) {
    const ChakraRules rules;
    for (const Puzzle& puzzle : test::small_puzzles(rules, 6)) {
        ASSERT_EQ(rules.best(puzzle), brute_force(puzzle)) << rules.write({puzzle});
        ASSERT_EQ(rules.best(puzzle), rules.searches().front().run(puzzle).time)
            << rules.write({puzzle});
    }
}

TEST(Chakra, SearchesMatchTheirFiles) {
    test::expect_searches_match_their_files("chakra", ChakraRules());
}

TEST(Chakra, RefusesWhatIsWrongWithPlaceAndCause) {
    EXPECT_THAT(refusal("chakra", "1 2 10\n@+\n"),
                HasSubstr("line 1, column 5: the number of charges is 10"));
    EXPECT_THAT(
        refusal("chakra", "1 2\n@+\n"),
        HasSubstr(
            "line 1: expected the number of rows, the number of columns, the number of charges"));
    EXPECT_THAT(refusal("chakra", "1 3 0\n@.+\n"),
                HasSubstr("line 2, column 2: \".\" is not a cell"));
    EXPECT_EQ(refusal("chakra", "1 2 10\n@ +", Bounds::solvable), "read as 1 2 10\n@+\n");
}

TEST(Chakra, TheGeneratorKeepsItsBytes) {
    const std::map<std::string, std::string> golden{
        {"carved", "a61295f0c2a3"},     {"enemies", "5d89bb694984"}, {"one-short", "f3ca183da2a4"},
        {"open", "2dd8a4b796b9"},       {"random", "02a5c95d99df"},  {"sealed", "a835b7eaa36f"},
        {"serpentine", "88b33fd9c01b"}, {"tight", "12b850d70399"},   {"toll-gate", "89b8d2ce0632"}};
    EXPECT_EQ(test::family_hashes("chakra"), golden);
}

}  // namespace
}  // namespace cpkit::chakra
