// Chakra, trying every route. RIGHT, BUT SLOW.
//
// Belief: marking cells was wrong, so mark only the cells of the current route and try them all.
// Flaw: that is right, but the number of routes grows exponentially with the grid.
// Smallest input that refutes it: it depends on the machine; the test many-routes, of 14 by 14, is
// enough.

#include <iostream>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

bool on_route[200][200];
int best = -1;

void explore(const std::vector<std::string>& grid, int row, int col, int charges, int time) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    if (row < 0 || row >= rows || col < 0 || col >= cols || on_route[row][col]) return;
    if (grid[row][col] == '#' && --charges < 0) return;
    // Giving up on a route that is already too long helps, but not enough.
    if (best >= 0 && time >= best) return;
    if (grid[row][col] == '+') best = time;

    on_route[row][col] = true;
    for (int way = 0; way < 4; ++way) {
        explore(grid, row + ROW_STEP[way], col + COL_STEP[way], charges, time + 1);
    }
    // The mistake: all that was learnt about this cell is thrown away.
    on_route[row][col] = false;
}

int least_time(const std::vector<std::string>& grid, int start_row, int start_col, int charges) {
    explore(grid, start_row, start_col, charges, 0);
    return best;
}

int main() {
    int rows, cols, charges;
    std::cin >> rows >> cols >> charges;
    std::vector<std::string> grid(rows);
    int start_row = 0, start_col = 0;
    for (int row = 0; row < rows; ++row) {
        std::cin >> grid[row];
        for (int col = 0; col < cols; ++col) {
            if (grid[row][col] == '@') start_row = row, start_col = col;
        }
    }
    std::cout << least_time(grid, start_row, start_col, charges) << "\n";
}
