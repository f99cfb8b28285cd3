// Rescue, with one plain queue for each cost.
//
// Idea: put roads in one queue and guards in another, and always take the earlier front.
// Invariant: we take cells in time order, and each queue gets those times plus a fixed cost. So
// each queue is sorted, and the earliest cell of all is at one of the fronts.
// Cost: O(NM) time and memory.

#include <iostream>
#include <queue>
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
    std::queue<Visit> roads, guards;
    roads.push({start_row, start_col, 0});
    seen[start_row][start_col] = true;

    while (!roads.empty() || !guards.empty()) {
        // Ask about empty() first: front() of an empty queue is undefined.
        const bool take_road =
            guards.empty() || (!roads.empty() && roads.front().time <= guards.front().time);
        std::queue<Visit>& earlier = take_road ? roads : guards;
        const Visit here = earlier.front();
        earlier.pop();
        if (grid[here.row][here.col] == 'a') return here.time;

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (grid[row][col] == '#' || seen[row][col]) continue;
            seen[row][col] = true;
            // Both kinds go to the back. Pushing roads to the front is for costs 0 and 1 only.
            if (grid[row][col] == 'x') {
                guards.push({row, col, here.time + 2});
            } else {
                roads.push({row, col, here.time + 1});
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
