// Chakra, marking cells. WRONG.
//
// Belief: the first visit to a cell is the best, as it was in Maze.
// Flaw: the first visit may have spent charges on a short cut. It shuts out a later visit that
// still has them, and needs them further on.
// Smallest input that refutes it: @#*#/**#+ with T = 1, where it prints -1, not 4.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

struct Visit {
    int row, col, charges, time;
};

// The mistake: one mark for a cell, whatever the charges.
bool seen[200][200];

// The least time from the start to the goal, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col, int charges) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    // Every move takes 1, so a plain queue keeps time order.
    std::queue<Visit> queue;
    queue.push({start_row, start_col, charges, 0});
    seen[start_row][start_col] = true;

    while (!queue.empty()) {
        const Visit here = queue.front();
        queue.pop();
        if (grid[here.row][here.col] == '+') return here.time;

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            // The charge is for the cell being entered, and comes out of a copy: the other
            // neighbours must still start from here.charges.
            const int left = here.charges - (grid[row][col] == '#' ? 1 : 0);
            if (left < 0 || seen[row][col]) continue;
            seen[row][col] = true;
            queue.push({row, col, left, here.time + 1});
        }
    }
    return -1;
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
