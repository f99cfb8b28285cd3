#include "checker/tests/support/puzzles.hpp"
#include "problems/warp/model/rules.hpp"

namespace cpkit::warp {
namespace {

using test::refusal;
using testing::HasSubstr;

/// Floyd and Warshall's method, over every pair of cells.
std::optional<int> brute_force(const Puzzle& puzzle) {
    constexpr int far = 1000;
    const Grid& grid = puzzle.grid;
    const Size size = grid.size();
    const std::size_t count = grid.cells().size();
    std::vector costs(count, std::vector(count, far));
    for (std::size_t a = 0; a < count; ++a) {
        for (std::size_t b = 0; b < count; ++b) {
            const Cell from = size.cell_at(static_cast<int>(a));
            const Cell to = size.cell_at(static_cast<int>(b));
            const int down = std::abs(from.row - to.row);
            const int right = std::abs(from.col - to.col);
            if (grid[from] != wall && grid[to] != wall && down <= 2 && right <= 2)
                costs[a][b] = down + right > 1 ? 1 : 0;
        }
    }
    for (std::size_t via = 0; via < count; ++via) {
        for (std::vector<int>& from : costs) {
            for (std::size_t to = 0; to < count && from[via] < far; ++to)
                from[to] = std::min(from[to], from[via] + costs[via][to]);
        }
    }
    const int cost = costs[grid.cells().find(start)][grid.cells().find(goal)];
    return cost < far ? std::optional(cost) : std::nullopt;
}

TEST(Warp, TheModelAgreesWithABruteForceAndWithTheReferencesSearch) {
    const WarpRules rules;
    for (const Puzzle& puzzle : test::small_puzzles(rules, 7)) {
        ASSERT_EQ(rules.best(puzzle), brute_force(puzzle)) << rules.write({puzzle});
        ASSERT_EQ(rules.best(puzzle), rules.searches().front().run(puzzle).time)
            << rules.write({puzzle});
    }
}

TEST(Warp, SearchesMatchTheirFiles) {
    test::expect_searches_match_their_files("warp", WarpRules());
}

TEST(Warp, RefusesWhatIsWrongWithPlaceAndCause) {
    EXPECT_THAT(refusal("warp", "1 2\n1 1\n1 2\n.#\n"),
                HasSubstr("line 3: the goal, at row 1 and column 2, is a wall"));
    EXPECT_THAT(refusal("warp", "1 2\n1 1\n1 1\n..\n"), HasSubstr("is the start too"));
    EXPECT_THAT(refusal("warp", "1 2\n2 1\n1 1\n..\n"),
                HasSubstr("line 2: the start, at row 2 and column 1, is outside"));
    EXPECT_THAT(refusal("warp", "1 2\n0 0\n0 1\n..\n"), HasSubstr("the start's row is 0"));
}

TEST(Warp, TheGeneratorKeepsItsBytes) {
    const std::map<std::string, std::string> golden{
        {"carved", "4ed263056c4e"}, {"islands", "43a1533a9eab"}, {"lattice", "81ac9322549f"},
        {"open", "e66300ccec72"},   {"random", "837e0201aae8"},  {"sealed", "68d97ea19477"},
        {"sparse", "6e7036c9528f"}, {"stones", "f12945ea4302"}};
    EXPECT_EQ(test::family_hashes("warp"), golden);
}

}  // namespace
}  // namespace cpkit::warp
