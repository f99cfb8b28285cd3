#include "checker/problem/grid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checker/base/text.hpp"

namespace cpkit {

std::string to_text(Cell cell) { return fmt::format("({}, {})", cell.row, cell.col); }

std::string to_text(Size size) { return fmt::format("{}x{}", size.rows, size.cols); }

std::optional<Size> parse_size(std::string_view text) {
    constexpr int longest_side = 40'000;  // Keeps the count of cells within an int.
    const std::string plain = replace_all(to_lower(text), "×", "x");
    const std::size_t cross = plain.find('x');
    if (cross == std::string::npos) return std::nullopt;
    const auto rows = parse_integer(plain.substr(0, cross));
    const auto cols = parse_integer(plain.substr(cross + 1));
    if (!rows || !cols || std::min(*rows, *cols) < 1 || std::max(*rows, *cols) > longest_side) {
        return std::nullopt;
    }
    return Size{static_cast<int>(*rows), static_cast<int>(*cols)};
}

Grid Grid::from_rows(std::string_view rows) {
    std::string cells = replace_all(rows, "/", "");
    const auto height = static_cast<int>(rows.size() - cells.size()) + 1;
    const Size size{height, static_cast<int>(cells.size()) / height};
    return {size, std::move(cells)};
}

int Grid::count(char symbol) const {
    return static_cast<int>(std::count(cells_.begin(), cells_.end(), symbol));
}

void Grid::replace(char from, char to) { std::replace(cells_.begin(), cells_.end(), from, to); }

Grid Grid::transposed() const {
    Grid result({size_.cols, size_.rows}, ' ');
    for (int row = 0; row < size_.rows; ++row) {
        for (int col = 0; col < size_.cols; ++col) result[{col, row}] = (*this)[{row, col}];
    }
    return result;
}

Grid Grid::mirrored() const {
    Grid result = *this;
    for (auto row = result.cells_.begin(); row != result.cells_.end(); row += size_.cols) {
        std::reverse(row, row + size_.cols);
    }
    return result;
}

}  // namespace cpkit
