// Chakra, keeping one number for each cell.
//
// Idea: a later visit to a cell is worth making only if it brings more charges than every earlier
// one. So keep the most charges seen at each cell, in place of a layer for each number.
// Invariant: a visit that is turned away is no earlier and no richer than one that was let in, so
// it could do nothing that the other cannot.
// Cost: O(MNT) time at worst and usually far less; O(MN) memory.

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

// The least time from the start to the goal, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col, int charges) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    // -1 is for a cell not yet reached, so that even a visit with no charges beats it.
    std::vector<std::vector<int>> richest(rows, std::vector<int>(cols, -1));
    // Every move takes 1, so a plain queue keeps time order.
    std::queue<Visit> queue;
    queue.push({start_row, start_col, charges, 0});
    richest[start_row][start_col] = charges;

    while (!queue.empty()) {
        const Visit here = queue.front();
        queue.pop();
        // Charges left over are worth nothing, so the first arrival is the answer.
        if (grid[here.row][here.col] == '+') return here.time;

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            // The charge is for the cell being entered, and comes out of a copy: the other
            // neighbours must still start from here.charges.
            const int left = here.charges - (grid[row][col] == '#' ? 1 : 0);
            // This also turns away a visit that would have -1 charges.
            if (left <= richest[row][col]) continue;
            richest[row][col] = left;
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
