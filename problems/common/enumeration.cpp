#include "problems/common/abilities.hpp"

namespace cpkit {
namespace {

std::vector<Size> shapes_with(const PuzzleRules& rules, int cells) {
    std::vector<Size> shapes = shapes_of(cells);
    if (rules.traits.square)
        std::erase_if(shapes, [](Size size) { return size.rows != size.cols; });
    return shapes;
}

std::int64_t power(std::int64_t base, int exponent) {
    return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

/// The ways to choose a shape and to place the marks.
std::int64_t frames(const PuzzleRules& rules, int cells) {
    return std::ssize(shapes_with(rules, cells)) * cells *
           (rules.traits.goal == '\0' ? 1 : cells - 1);
}

int other_cells(const PuzzleRules& rules, int cells) {
    return cells - static_cast<int>(rules.traits.marks().size());
}

/// Reads `code` as digits: the shape, the marks, then a symbol for each other cell. The shape and
/// the marks turn fastest, so plain grids of every kind come early.
Puzzle decode(const PuzzleRules& rules, const std::vector<Size>& shapes, int number,
              std::int64_t code) {
    const auto digit = [&](std::size_t base) {
        const auto value = static_cast<std::size_t>(code) % base;
        code /= static_cast<std::int64_t>(base);
        return value;
    };
    const Size size = shapes[digit(shapes.size())];
    std::string marks = rules.traits.marks();
    if (rules.traits.goal_turns_faster) std::reverse(marks.begin(), marks.end());
    std::string text(static_cast<std::size_t>(size.cells()) - marks.size(), ' ');
    std::array<std::size_t, 2> places{};
    for (std::size_t i = 0; i < marks.size(); ++i) places[i] = digit(text.size() + i + 1);
    const std::string fillers = rules.fillers(number);
    for (char& cell : text) cell = fillers[digit(fillers.size())];
    for (std::size_t i = 0; i < marks.size(); ++i) text.insert(places[i], 1, marks[i]);
    return {{size, std::move(text)}, number};
}

}  // namespace

std::int64_t PuzzleEnumeration::count(int cells) const {
    const int others = other_cells(rules_, cells);
    std::int64_t fillings = 0;
    for (int number = 0; number <= rules_.traits.most_number_enumerated; ++number) {
        std::int64_t placements = 1;
        for (int hazards = 0; hazards <= std::min(others, rules_.most_hazards()); ++hazards) {
            fillings +=
                placements * power(std::ssize(rules_.fillers(number)) - 1, others - hazards);
            placements = placements * (others - hazards) / (hazards + 1);
        }
    }
    return frames(rules_, cells) * fillings;
}

InputStream PuzzleEnumeration::all_of_size(int cells) const {
    return [&rules = rules_, cells, shapes = shapes_with(rules_, cells),
            layouts = frames(rules_, cells), number = 0,
            code = std::int64_t{0}]() mutable -> std::optional<std::string> {
        while (number <= rules.traits.most_number_enumerated) {
            if (code ==
                layouts * power(std::ssize(rules.fillers(number)), other_cells(rules, cells))) {
                ++number;
                code = 0;
                continue;
            }
            const Puzzle puzzle = decode(rules, shapes, number, code++);
            if (puzzle.grid.count(rules.traits.terrain.back()) <= rules.most_hazards())
                return rules.write({puzzle});
        }
        return std::nullopt;
    };
}

}  // namespace cpkit
