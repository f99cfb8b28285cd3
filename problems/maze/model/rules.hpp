#pragma once

#include <cstdint>
#include <vector>

#include "problems/common/terrain.hpp"

namespace cpkit::maze {

inline constexpr Size maze_size{5, 5};
inline constexpr Cell entrance{0, 0};
inline constexpr Cell exit_cell{4, 4};

/// One bit a cell, row by row, so that a whole wave moves in a few shifts.
using CellSet = std::uint32_t;

constexpr CellSet bit_of(Cell cell) {
    return CellSet{1} << static_cast<unsigned>(cell.row * maze_size.cols + cell.col);
}

inline constexpr CellSet entrance_bit = bit_of(entrance);
inline constexpr CellSet exit_bit = bit_of(exit_cell);
inline constexpr CellSet all_cells = 2 * exit_bit - 1;

constexpr CellSet neighbours(CellSet cells) {
    constexpr CellSet first_column = 0b00001'00001'00001'00001'00001;
    const CellSet sideways = (cells << 1U & ~first_column) | (cells & ~first_column) >> 1U;
    return (sideways | cells << 5U | cells >> 5U) & all_cells;
}

struct Maze {
    CellSet open = 0;

    friend bool operator==(Maze, Maze) = default;
    bool is_open(Cell cell) const { return maze_size.holds(cell) && (open & bit_of(cell)) != 0; }
};

struct Path {
    std::vector<Cell> cells;  ///< Empty if there is no path.
    bool unique = false;      ///< No other path is as short, so the maze is a valid input.
};

/// It keeps waves, not parents, so it and reference.cpp check each other.
Path shortest_path(Maze maze);

Terrain terrain_of(Maze maze);

}  // namespace cpkit::maze
