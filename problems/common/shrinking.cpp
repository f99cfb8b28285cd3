#include "problems/common/abilities.hpp"
#include "problems/common/grid_edits.hpp"

namespace cpkit {
namespace {

/// Greedy steps stall on a small grid from which no line can go as it stands. A gamble drops a line
/// and then moves or repaints a few cells.
constexpr int largest_gambled_on = 64;
constexpr std::size_t gambles = 400;

Puzzle shaken(const PuzzleRules& rules, Puzzle puzzle, std::uint64_t seed) {
    std::uint64_t draws = 0;
    const auto below = [&](std::size_t bound) { return derive_seed(seed, draws++) % bound; };
    if (below(4) == 0) {
        const std::vector<Puzzle> lower = rules.with_lower_number(puzzle);
        if (!lower.empty()) puzzle = lower[below(lower.size())];
    }
    const std::span<char> cells = puzzle.grid.editable_cells();
    const std::string fillers = rules.fillers(puzzle.number);
    for (std::size_t changes = 1 + below(4); changes > 0; --changes) {
        char& cell = cells[below(cells.size())];
        if (below(2) == 0 && fillers.find(cell) != std::string::npos) {
            cell = fillers[below(fillers.size())];
        } else {
            std::swap(cell, cells[below(cells.size())]);
        }
    }
    return puzzle;
}

}  // namespace

Measure PuzzleShrinking::measure(std::string_view input) const {
    Measure total;
    for (const Puzzle& puzzle : rules_.parse(input)) {
        const int cells = puzzle.grid.size().cells();
        total.size += cells;
        total.clutter += 2 * (cells - puzzle.grid.count(rules_.traits.floor())) -
                         puzzle.grid.count(rules_.traits.wall()) + puzzle.number;
    }
    return total;
}

Simplifications PuzzleShrinking::simplify(std::string_view one_case) const {
    const PuzzleRules::Traits& traits = rules_.traits;
    const Puzzle puzzle = rules_.parse(one_case).front();
    const auto edits = std::make_shared<GridEdits>(
        puzzle.grid, GridEdits::Rules{traits.marks(), traits.terrain.substr(0, 2), traits.square});
    const std::vector<Puzzle> lower = rules_.with_lower_number(puzzle);
    const bool gambles_pay = traits.gambles && puzzle.grid.size().cells() <= largest_gambled_on &&
                             edits->drop_count() > 0;

    const auto candidate = [=, &rules = rules_,
                            number = puzzle.number](std::size_t index) -> std::optional<Puzzle> {
        const bool is_gamble = index >= edits->count() + lower.size();
        if (index >= edits->count() && !is_gamble) return lower[index - edits->count()];
        std::optional<Grid> grid =
            edits->apply(is_gamble ? scramble(index) % edits->drop_count() : index);
        if (!grid) return std::nullopt;
        return is_gamble ? shaken(rules, {std::move(*grid), number}, index)
                         : Puzzle{std::move(*grid), number};
    };
    return {edits->count() + lower.size() + (gambles_pay ? gambles : 0),
            [candidate, &rules = rules_](std::size_t index) -> std::optional<std::string> {
                const std::optional<Puzzle> made = candidate(index);
                if (!made || made->grid.count(rules.traits.terrain.back()) > rules.most_hazards())
                    return std::nullopt;
                return rules.write({*made});
            }};
}

}  // namespace cpkit
