// Rescue, with 0-1 BFS. WRONG.
//
// Belief: with two costs, the cheap move goes to the front of a deque and the dear one to the back.
// Flaw: that works when the cheap move is free. Here it costs 1, so it jumps ahead of earlier
// cells, and on open road the search runs depth first.
// Smallest input that refutes it: r@a/@@@, where it prints 4, not 2.

#include <deque>
#include <iostream>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

struct Visit {
    int row, col, time;
};

// The least time from the start to the princess, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    std::vector<std::vector<bool>> seen(rows, std::vector<bool>(cols, false));
    std::deque<Visit> queue;
    queue.push_back({start_row, start_col, 0});
    seen[start_row][start_col] = true;

    while (!queue.empty()) {
        const Visit here = queue.front();
        queue.pop_front();
        if (grid[here.row][here.col] == 'a') return here.time;

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (grid[row][col] == '#' || seen[row][col]) continue;
            seen[row][col] = true;
            if (grid[row][col] == 'x') {
                queue.push_back({row, col, here.time + 2});
            } else {
                // The mistake: this cell is later than some that are waiting, yet goes before them.
                queue.push_front({row, col, here.time + 1});
            }
        }
    }
    return -1;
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
        const int time = least_time(grid, start_row, start_col);
        std::cout << (time < 0 ? "Impossible" : std::to_string(time)) << "\n";
    }
}
