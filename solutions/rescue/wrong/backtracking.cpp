// Rescue, by trying every route. RIGHT, BUT FAR TOO SLOW.
//
// Belief: the quickest of all routes is the answer, so walk them all.
// Flaw: there are too many. Between the corners of an open 7x7 grid there are 575 million.
// Smallest input that refutes it: an open grid of about 6x7, depending on the machine.

#include <iostream>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

struct Cell {
    int row, col;
};

// The least time from `here` to the princess that does not cross the route so far, or -1.
int explore(std::vector<std::string>& grid, Cell here) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    const char was = grid[here.row][here.col];
    if (was == 'a') return 0;

    grid[here.row][here.col] = '#';
    int best = -1;
    for (int way = 0; way < 4; ++way) {
        const int row = here.row + ROW_STEP[way];
        const int col = here.col + COL_STEP[way];
        if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
        if (grid[row][col] == '#') continue;
        const int cost = grid[row][col] == 'x' ? 2 : 1;
        const int rest = explore(grid, {row, col});
        if (rest >= 0 && (best < 0 || cost + rest < best)) best = cost + rest;
    }
    // The mistake: opening the cell again means that every later route explores it anew.
    grid[here.row][here.col] = was;
    return best;
}

int main() {
    int cases;
    std::cin >> cases;
    while (cases--) {
        int rows, cols;
        std::cin >> rows >> cols;
        std::vector<std::string> grid(rows);
        int start_row = 0, start_col = 0;
        for (int row = 0; row < rows; ++row) {
            std::cin >> grid[row];
            for (int col = 0; col < cols; ++col) {
                if (grid[row][col] == 'r') start_row = row, start_col = col;
            }
        }
        const int time = explore(grid, {start_row, start_col});
        std::cout << (time < 0 ? "Impossible" : std::to_string(time)) << "\n";
    }
}
