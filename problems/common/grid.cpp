#include "problems/common/grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/base/text.hpp"

namespace cpkit {

std::string to_text(Cell cell) { return fmt::format("({}, {})", cell.row, cell.col); }

std::string to_text(Size size) { return fmt::format("{}x{}", size.rows, size.cols); }

std::vector<Cell> serpentine_route(Size size) {
    std::vector<Cell> route;
    for (int row = 0; row < size.rows; row += 2) {
        for (int i = 0; i < size.cols; ++i) {
            route.push_back({row, row % 4 == 0 ? i : size.cols - 1 - i});
        }
        if (row + 1 < size.rows) route.push_back(route.back() + step_down);
    }
    return route;
}

std::vector<Size> shapes_of(int cells) {
    std::vector<Size> shapes;
    for (int rows = 1; rows <= cells; ++rows) {
        if (cells % rows == 0) shapes.push_back({rows, cells / rows});
    }
    return shapes;
}

std::vector<Size> rising_squares(int least, int most) {
    std::vector<Size> sizes;
    for (int side = least; side < most; side += 1 + (side < 16 ? 0 : side / 6)) {
        sizes.push_back({side, side});
        if (side < 16) sizes.push_back({side, side + 1});
    }
    sizes.push_back({most, most});
    return sizes;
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
