#pragma once

#include "checker/problem/abilities.hpp"

namespace cpkit::rescue {

/// Whether a picture of it, routes and all, fits a terminal.
bool is_readable(Size size);

Picture picture_of(const Grid& grid, std::string title, std::vector<Cell> route = {});

class GridDrawing final : public Drawing {
  public:
    std::string summarise(std::string_view input) const override;
    Document draw(std::string_view input, std::string_view output) const override;
};

}  // namespace cpkit::rescue
