// Chakra, afraid of zero. WRONG.
//
// Belief: with no charges left you cannot go on.
// Flaw: 0 charges is a state like any other. Only the next enemy is out of reach.
// Smallest input that refutes it: @#+ with T = 1, where it prints -1, not 2.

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

// One mark for each state: a cell, and 0 to 9 charges left. Two visits to a cell with different
// charges have different futures, so neither may shut the other out.
bool seen[200][200][10];

// The least time from the start to the goal, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col, int charges) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    // Every move takes 1, so a plain queue keeps time order.
    std::queue<Visit> queue;
    queue.push({start_row, start_col, charges, 0});
    seen[start_row][start_col][charges] = true;

    while (!queue.empty()) {
        const Visit here = queue.front();
        queue.pop();
        // Charges left over are worth nothing, so the goal in any layer will do.
        if (grid[here.row][here.col] == '+') return here.time;

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            // The charge is for the cell being entered, and comes out of a copy: the other
            // neighbours must still start from here.charges.
            const int left = here.charges - (grid[row][col] == '#' ? 1 : 0);
            // The mistake: it should be left < 0.
            if ((grid[row][col] == '#' && left <= 0) || seen[row][col][left]) continue;
            seen[row][col][left] = true;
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
