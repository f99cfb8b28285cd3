#include "problems/common/grid_edits.hpp"

#include <algorithm>
#include <bit>

namespace cpkit {
namespace {

int widest_band(Size size) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(size.rows, size.cols))));
}

/// Where a line goes when `count` lines from `first` are dropped, leaving `left`.
int shifted(int line, int first, int count, int left) {
    return std::min(line < first ? line : std::max(first, line - count), left - 1);
}

}  // namespace

GridEdits::GridEdits(Grid grid, Rules rules) : grid_(std::move(grid)), rules_(std::move(rules)) {
    if (rules_.square) {
        add_square_drops();
    } else {
        add_drops();
    }
    drop_count_ = edits_.size();
    add_paints();
}

void GridEdits::add_drops() {
    const Size size = grid_.size();
    for (int band = widest_band(size); band >= 1; band /= 2) {
        for (int row = size.rows - band; band < size.rows && row > -band; row -= band) {
            edits_.push_back({{std::max(row, 0), 0}, {band, 0}});
        }
        for (int col = size.cols - band; band < size.cols && col > -band; col -= band) {
            edits_.push_back({{0, std::max(col, 0)}, {0, band}});
        }
    }
}

void GridEdits::add_square_drops() {
    constexpr int most_bands = 16;
    const int side = grid_.size().rows;
    for (int band = widest_band(grid_.size()); band >= 1; band /= 2) {
        for (int row = side - band; band < side && row > -band; row -= band) {
            for (int col = side - band; col > -band; col -= band) {
                // Every pair of many bands would be too many.
                if (side / band > most_bands && row != col) continue;
                edits_.push_back({{std::max(row, 0), std::max(col, 0)}, {band, band}});
            }
        }
    }
}

void GridEdits::add_paints() {
    // No budget would last through finer steps.
    constexpr int most_blocks = 40'000;
    const Size size = grid_.size();
    for (int side = 2 * widest_band(size); side >= 1 && size.cells() / (side * side) <= most_blocks;
         side /= 2) {
        for (const char paint : rules_.paints) {
            for (int row = 0; row < size.rows; row += side) {
                for (int col = 0; col < size.cols; col += side) {
                    const Size block{std::min(side, size.rows - row),
                                     std::min(side, size.cols - col)};
                    edits_.push_back({{row, col}, block, paint});
                }
            }
        }
    }
}

std::optional<Grid> GridEdits::apply(std::size_t index) const {
    const Edit& edit = edits_[index];
    return edit.paint == '\0' ? drop(edit) : paint(edit);
}

std::optional<Grid> GridEdits::drop(const Edit& edit) const {
    const Size left{grid_.size().rows - edit.extent.rows, grid_.size().cols - edit.extent.cols};
    if (left.cells() < std::ssize(rules_.marks)) return std::nullopt;
    Grid result(left, ' ');
    for (int row = 0; row < left.rows; ++row) {
        for (int col = 0; col < left.cols; ++col) {
            result[{row, col}] = grid_[{row < edit.corner.row ? row : row + edit.extent.rows,
                                        col < edit.corner.col ? col : col + edit.extent.cols}];
        }
    }
    for (const char mark : rules_.marks) {
        if (result.cells().find(mark) != std::string::npos) continue;
        const Cell was = grid_.find(mark);
        auto index = static_cast<int>(
            left.index_of({shifted(was.row, edit.corner.row, edit.extent.rows, left.rows),
                           shifted(was.col, edit.corner.col, edit.extent.cols, left.cols)}));
        while (is_mark(result[left.cell_at(index)])) {
            index = (index + left.cells() - 1) % left.cells();
        }
        result[left.cell_at(index)] = mark;
    }
    return result;
}

std::optional<Grid> GridEdits::paint(const Edit& edit) const {
    const std::string_view as_plain =
        std::string_view(rules_.paints).substr(0, rules_.paints.find(edit.paint) + 1);
    std::optional<Grid> result;
    for (int index = 0; index < edit.extent.cells(); ++index) {
        const Cell cell = edit.corner + edit.extent.cell_at(index);
        if (is_mark(grid_[cell]) || as_plain.find(grid_[cell]) != std::string_view::npos) continue;
        if (!result) result = grid_;
        (*result)[cell] = edit.paint;
    }
    return result;
}

}  // namespace cpkit
