#include <set>

#include "checker/tests/support/puzzles.hpp"
#include "problems/common/abilities.hpp"
#include "problems/keys/model/rules.hpp"

namespace cpkit::keys {
namespace {

using test::refusal;
using testing::HasSubstr;

/// Keeps every situation that the clock allows: the grid as it then stands, the place and the keys.
std::optional<int> brute_force(const Puzzle& puzzle) {
    const Size size = puzzle.grid.size();
    using Situation = std::tuple<std::string, std::size_t, int>;
    std::set<std::pair<int, Situation>> coming{
        {0, {puzzle.grid.cells(), puzzle.grid.cells().find(start), 0}}};
    std::set<Situation> past;
    while (!coming.empty()) {
        const auto [time, situation] = coming.extract(coming.begin()).value();
        const auto& [cells, here, held] = situation;
        if (cells[here] == goal && held == puzzle.number) return time;
        if (!past.insert(situation).second) continue;
        for (const Cell step : four_steps) {
            const Cell next = size.cell_at(static_cast<int>(here)) + step;
            if (!size.holds(next) || cells[size.index_of(next)] == closed) continue;
            std::string after = cells;
            char& cell = after[size.index_of(next)];
            const bool fights = cell == snake;
            if (fights) cell = room;
            coming.insert(
                {time + (fights ? 2 : 1),
                 {after, size.index_of(next), held + (kind_of(cell) == held + 1 ? 1 : 0)}});
        }
    }
    return std::nullopt;
}

TEST(Keys, TheModelAgreesWithABruteForceAndWithTheReferencesSearch) {
    const KeysRules rules;
    for (const Puzzle& puzzle : test::small_puzzles(rules, 8)) {
        ASSERT_EQ(rules.best(puzzle), brute_force(puzzle)) << rules.write({puzzle});
        ASSERT_EQ(rules.best(puzzle), rules.searches().front().run(puzzle).time)
            << rules.write({puzzle});
    }
}

TEST(Keys, SearchesMatchTheirFiles) {
    test::expect_searches_match_their_files("keys", KeysRules());
}

TEST(Keys, CountsItsGridsOfNineCells) {
    const KeysRules rules;
    // Of the fillings of 7 cells from 3 and from 4 symbols, 15 and 22 have more than 5 snakes.
    EXPECT_EQ(PuzzleEnumeration(rules).count(9), 72 * (2187 - 15 + 16384 - 22));
}

TEST(Keys, RefusesWhatIsWrongWithPlaceAndCause) {
    EXPECT_EQ(refusal("keys", "2 0\nk.\n.t"), "read as 2 0\nK.\n.T\n0 0\n");
    EXPECT_THAT(refusal("keys", "2 1\nK.\n2T\n0 0\n"),
                HasSubstr("line 3, cell 1: a key of kind 2"));
    EXPECT_THAT(refusal("keys", "3 0\nSSS\nSSS\nK.T\n0 0\n"),
                HasSubstr("line 3, cell 3: a grid has at most 5 snakes"));
    EXPECT_THAT(refusal("keys", "2 0\nK.\n.T\n0 0\n2 0\n"),
                HasSubstr("comes after the closing line"));
    EXPECT_THAT(refusal("keys", "0 0\n"), HasSubstr("the side is 0"));
}

TEST(Keys, TheGeneratorKeepsItsBytes) {
    const std::map<std::string, std::string> golden{
        {"errands", "bb9978a02655"},   {"large-then-small", "1df948781acd"},
        {"nest", "0e7832da6152"},      {"open", "6732d4d09a5c"},
        {"random", "7efb883cc1a9"},    {"sealed", "de9e4bf09474"},
        {"to-and-fro", "950bd0a172fc"}};
    EXPECT_EQ(test::family_hashes("keys"), golden);
}

}  // namespace
}  // namespace cpkit::keys
