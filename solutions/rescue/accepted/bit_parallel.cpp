// Rescue, 64 cells at a time.
//
// Idea: cut the grid into tiles of 8 by 8, so that any set of a tile's cells is one 64-bit word. A
// shift then moves every cell of the set one step at once. As in split_guards.cpp, the wave moves
// one step a tick, and stands still for a tick on a guard.
// Invariant: after t ticks, the cells seen are exactly those that the knight can step into within
// time t, and each tile that holds some of the wave is on the list, once.
// Cost: O(NM) time and memory, as a tile is listed at most twice for each of its cells. A broad
// wave moves many cells with each word; in a narrow lane it moves only one.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

// A set of cells in one tile. Each byte is a column, so (row, col) is bit 8 * col + row.
using Cells = std::uint64_t;

const std::size_t SIDE = 8;
const Cells TOP_ROW = 0x0101010101010101;
const Cells BOTTOM_ROW = TOP_ROW << 7;

// Where one step leads without leaving the tile. The masks stop the bottom of one column from
// running on into the top of the next. Sideways, the bits simply fall off the word.
Cells step_within(Cells from) {
    return (from << 8) | (from >> 8) | ((from & ~BOTTOM_ROW) << 1) | ((from & ~TOP_ROW) >> 1);
}

// Where a step over an edge lands: on the opposite edge of the next tile.
Cells cross_right(Cells from) { return from >> 56; }
Cells cross_left(Cells from) { return from << 56; }
Cells cross_down(Cells from) { return (from & BOTTOM_ROW) >> 7; }
Cells cross_up(Cells from) { return (from & TOP_ROW) << 7; }

struct Tile {
    // Walls are never in this set, so one AND rules out both walls and cells already seen.
    Cells unseen;
    // The guards not yet fought.
    Cells guards;
    // Where the wave stands, at even times and at odd times. With only one word, a cell entered in
    // this tick could move on in the same tick.
    Cells wave[2];
};

// One cell: its tile, and the set that holds only it.
struct Place {
    Tile* tile;
    Cells cell;
};

// The tiles, row by row. Round them lies a ring of solid tiles, which saves every bounds check.
struct Board {
    std::size_t width;
    std::vector<Tile> tiles;

    Place place(std::size_t row, std::size_t col) {
        // A plain 1 is an int, which is too narrow to shift this far.
        const Cells cell = Cells{1} << (SIDE * (col % SIDE) + row % SIDE);
        return {&tiles[(row / SIDE + 1) * width + col / SIDE + 1], cell};
    }
};

// Eight characters as one word, the first in the lowest byte. Compilers make this a single load,
// and unlike a cast of the pointer it is right on every machine.
inline Cells eight_characters(const unsigned char* text) {
    return Cells{text[0]} | Cells{text[1]} << 8 | Cells{text[2]} << 16 | Cells{text[3]} << 24 |
           Cells{text[4]} << 32 | Cells{text[5]} << 40 | Cells{text[6]} << 48 |
           Cells{text[7]} << 56;
}

// Reading cell by cell would take longer than the search. Luckily one bit of a character's code
// tells a wall from all else, and another a guard, so a shift and a mask sort eight at once.
const int OPEN_BIT = 6;
const int GUARD_BIT = 3;
static_assert((('@' & 'x' & 'r' & 'a' & ~'#') >> OPEN_BIT & 1) == 1, "only a wall lacks it");
static_assert((('x' & ~('@' | 'r' | 'a' | '#')) >> GUARD_BIT & 1) == 1, "only a guard has it");

Board cut_into_tiles(const std::vector<std::string>& grid) {
    const std::size_t tile_rows = (grid.size() + SIDE - 1) / SIDE;
    const std::size_t tile_cols = (grid[0].size() + SIDE - 1) / SIDE;
    Board board{tile_cols + 2, std::vector<Tile>((tile_rows + 2) * (tile_cols + 2))};
    // Each row is copied over walls, so that the last tile never reads past the row's end.
    std::vector<unsigned char> line(tile_cols * SIDE, '#');
    for (std::size_t row = 0; row < grid.size(); ++row) {
        std::memcpy(line.data(), grid[row].data(), grid[row].size());
        Tile* tile = board.place(row, 0).tile;
        for (std::size_t col = 0; col < line.size(); col += SIDE, ++tile) {
            const Cells text = eight_characters(&line[col]);
            // Each character's bit goes to the top of its column, then moves down to its row.
            tile->unseen |= ((text >> OPEN_BIT) & TOP_ROW) << (row % SIDE);
            tile->guards |= ((text >> GUARD_BIT) & TOP_ROW) << (row % SIDE);
        }
    }
    return board;
}

Place find_princess(const std::vector<std::string>& grid, Board& board) {
    std::size_t row = 0;
    while (grid[row].find('a') == std::string::npos) ++row;
    return board.place(row, grid[row].find('a'));
}

// The tiles that hold the wave at one time. To visit every tile in every tick would cost O(NM) a
// tick, and a winding lane takes about NM ticks.
class TileList {
  public:
    // One slot is spare, because add_if writes even when it does not add.
    explicit TileList(std::size_t most) : slots_(most + 1) {}

    // On a random grid the processor cannot guess `wanted`, and a wrong guess at an `if` costs as
    // much as a tile's whole step. So always write, and let `wanted` say whether the write is kept.
    void add_if(bool wanted, Tile* tile) {
        slots_[size_] = tile;
        size_ += wanted;
    }
    void clear() { size_ = 0; }
    bool empty() const { return size_ == 0; }
    Tile* const* begin() const { return slots_.data(); }
    Tile* const* end() const { return slots_.data() + size_; }

  private:
    std::vector<Tile*> slots_;
    std::size_t size_ = 0;
};

// `cells` must not be empty. `parity` is 0 for an even time and 1 for an odd one, and `list` is
// the list for that time.
inline void join_wave(Tile* tile, Cells cells, int parity, TileList& list) {
    // Only the first cells to arrive list the tile. All that follow share its word, and its step.
    list.add_if(tile->wave[parity] == 0, tile);
    tile->wave[parity] |= cells;
}

inline void enter(Tile* tile, Cells cells, int parity, TileList& list) {
    cells &= tile->unseen;
    // Most steps over an edge find nothing new, and a tile must not be listed for nothing.
    if (cells == 0) return;
    tile->unseen ^= cells;
    join_wave(tile, cells, parity, list);
}

// One tick for one tile. `now` is the parity of the time, and `width` counts a row of tiles.
// A static function with one caller gets inlined, which keeps the list in registers.
static void advance_tile(Tile* tile, std::size_t width, int now, TileList& next_list) {
    const int next = 1 - now;
    const Cells fighting = tile->wave[now] & tile->guards;
    const Cells moving = tile->wave[now] ^ fighting;
    // This word is next used two ticks from now.
    tile->wave[now] = 0;
    // To wipe a guard is safe only because his cell is seen, so no other route will ever enter it.
    tile->guards ^= fighting;
    // Where guards are thick, every other tick is all fighting.
    if (moving == 0) {
        join_wave(tile, fighting, next, next_list);
        return;
    }

    const Cells entered = step_within(moving) & tile->unseen;
    tile->unseen ^= entered;
    if ((entered | fighting) != 0) join_wave(tile, entered | fighting, next, next_list);
    enter(tile + 1, cross_right(moving), next, next_list);
    enter(tile + width, cross_down(moving), next, next_list);
    enter(tile - 1, cross_left(moving), next, next_list);
    enter(tile - width, cross_up(moving), next, next_list);
}

// The least time from the start to the princess, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col) {
    Board board = cut_into_tiles(grid);
    const Place start =
        board.place(static_cast<std::size_t>(start_row), static_cast<std::size_t>(start_col));
    const Place princess = find_princess(grid, board);
    TileList list(board.tiles.size()), next_list(board.tiles.size());
    enter(start.tile, start.cell, 0, list);

    for (int time = 0; !list.empty(); ++time) {
        // No time is stored for any cell: the first tick that finds hers seen is the answer.
        if ((princess.tile->unseen & princess.cell) == 0) return time;
        for (Tile* tile : list) advance_tile(tile, board.width, time % 2, next_list);
        std::swap(list, next_list);
        next_list.clear();
    }
    return -1;
}

int main() {
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::size_t rows, cols;
        std::cin >> rows >> cols;
        std::vector<std::string> grid(rows);
        int start_row = 0, start_col = 0;
        for (std::size_t row = 0; row < rows; ++row) {
            std::cin >> grid[row];
            const std::size_t col = grid[row].find('r');
            if (col == std::string::npos) continue;
            start_row = static_cast<int>(row);
            start_col = static_cast<int>(col);
        }
        const int time = least_time(grid, start_row, start_col);
        std::cout << (time < 0 ? "Impossible" : std::to_string(time)) << "\n";
    }
}
