#pragma once

#include "checker/problem/abilities.hpp"

/// Every maze is 5x5, so a smaller one is one with fewer open cells.
namespace cpkit::maze {

class MazeShrinking final : public Shrinking {
  public:
    Measure measure(std::string_view input) const override;
    Simplifications simplify(std::string_view one_case) const override;
};

class MazeEnumeration final : public Enumeration {
  public:
    Scale scale() const override;
    std::int64_t count(int open_cells) const override;
    InputStream all_of_size(int open_cells) const override;
};

}  // namespace cpkit::maze
