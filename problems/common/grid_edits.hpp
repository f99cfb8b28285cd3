#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problems/common/grid.hpp"

namespace cpkit {

/// The ways to make a grid smaller or plainer, boldest first: drop bands of rows or columns, then
/// paint blocks, halving both down to single lines and cells.
class GridEdits {
  public:
    struct Rules {
        std::string marks;    ///< Symbols that must survive; a dropped one moves to a near cell.
        std::string paints;   ///< Symbols to paint blocks with, the plainest first.
        bool square = false;  ///< Rows and columns go together.
    };

    GridEdits(Grid grid, Rules rules);

    std::size_t count() const { return edits_.size(); }
    /// How many of the first edits drop lines.
    std::size_t drop_count() const { return drop_count_; }
    /// Nothing if the edit changes nothing or leaves no room for the marks.
    std::optional<Grid> apply(std::size_t index) const;

  private:
    /// Without paint, drops the `extent.rows` rows and `extent.cols` columns from `corner`.
    struct Edit {
        Cell corner;
        Size extent;
        char paint = '\0';
    };

    void add_drops();
    void add_square_drops();
    void add_paints();
    std::optional<Grid> drop(const Edit& edit) const;
    std::optional<Grid> paint(const Edit& edit) const;
    bool is_mark(char symbol) const { return rules_.marks.find(symbol) != std::string::npos; }

    Grid grid_;
    Rules rules_;
    std::vector<Edit> edits_;
    std::size_t drop_count_ = 0;
};

}  // namespace cpkit
