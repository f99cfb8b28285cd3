// Rescue, by splitting each guard in two.
//
// Idea: a guard costs 2, so treat it as two things that cost 1: walking in, then fighting. When
// everything costs 1, a plain queue is right again.
// Invariant: the times in the queue never fall, and differ by at most 1.
// Cost: O(NM) time and memory. A cost of k would need k turns, so this suits only small costs.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

struct Visit {
    int row, col, time;
    bool must_fight;
};

// The least time from the start to the princess, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    std::vector<std::vector<bool>> seen(rows, std::vector<bool>(cols, false));
    std::queue<Visit> queue;
    queue.push({start_row, start_col, 0, false});
    seen[start_row][start_col] = true;

    while (!queue.empty()) {
        const Visit here = queue.front();
        queue.pop();
        if (grid[here.row][here.col] == 'a') return here.time;
        // The fight is a turn spent standing still. It is noted in the visit, not by wiping the
        // guard off the grid, where it would be gone for every other route too.
        if (here.must_fight) {
            queue.push({here.row, here.col, here.time + 1, false});
            continue;
        }

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (grid[row][col] == '#' || seen[row][col]) continue;
            seen[row][col] = true;
            // Always + 1, even for a guard. That is what keeps the queue in time order.
            queue.push({row, col, here.time + 1, grid[row][col] == 'x'});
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
