#pragma once

#include <functional>

#include "problems/common/grid_reader.hpp"

/// Rescue's input as text.
namespace cpkit::rescue {

const GridFormat& grid_format();

/// Anyone's file. Throws InputError.
Reading read_input(std::string bytes, Bounds bounds);

std::string write_input(const std::vector<Grid>& grids);

// These two trust that the input is clean.
void for_each_grid(std::string_view input, const std::function<void(Grid)>& visit);
std::vector<Grid> parse_grids(std::string_view input);

}  // namespace cpkit::rescue
