// Rescue, with a bucket for each moment (Dial's algorithm).
//
// Idea: times are small whole numbers, so keep a list of the cells reached at each time, and let a
// clock tick through the lists.
// Invariant: when the clock shows t, every waiting cell has time t, t + 1 or t + 2. So three lists,
// used in rotation, are enough.
// Cost: O(NM) time and memory.

#include <iostream>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

// No time is stored: the bucket that a cell is in says it.
struct Cell {
    int row, col;
};

// The least time from the start to the princess, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    std::vector<std::vector<bool>> seen(rows, std::vector<bool>(cols, false));
    std::vector<Cell> buckets[3];
    buckets[0].push_back({start_row, start_col});
    seen[start_row][start_col] = true;

    // One empty bucket is not the end: with only guards ahead, nothing happens for a tick.
    for (int time = 0; !buckets[0].empty() || !buckets[1].empty() || !buckets[2].empty(); ++time) {
        for (const Cell here : buckets[time % 3]) {
            if (grid[here.row][here.col] == 'a') return time;

            for (int way = 0; way < 4; ++way) {
                const int row = here.row + ROW_STEP[way];
                const int col = here.col + COL_STEP[way];
                if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
                if (grid[row][col] == '#' || seen[row][col]) continue;
                seen[row][col] = true;
                const int cost = grid[row][col] == 'x' ? 2 : 1;
                // The cost is 1 or 2, so this never adds to the bucket that we are walking through.
                buckets[(time + cost) % 3].push_back({row, col});
            }
        }
        // This bucket is next used for time + 3.
        buckets[time % 3].clear();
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
