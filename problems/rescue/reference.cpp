// Rescue, with a priority queue.
//
// Idea: BFS, but always go on from the cell with the earliest time, not the one that has waited
// longest in the queue.
// Invariant: cells leave the queue in order of time, so the first way into a cell is the quickest.
// Cost: O(NM log NM) time and O(NM) memory.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

struct Visit {
    int row, col, time;

    // A priority_queue gives its largest item first, and we want the earliest. So "less" must mean
    // "later". The queue compares items that it may not change, which is why both consts are
    // needed.
    bool operator<(const Visit& other) const { return time > other.time; }
};

// The least time from the start to the princess, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    // Made anew for each case, so nothing is left over from the case before.
    std::vector<std::vector<bool>> seen(rows, std::vector<bool>(cols, false));
    std::priority_queue<Visit> queue;
    queue.push({start_row, start_col, 0});
    seen[start_row][start_col] = true;

    while (!queue.empty()) {
        // A copy, not a reference: pop() destroys the item.
        const Visit here = queue.top();
        queue.pop();
        // Everything still in the queue is at least this late, so nothing can beat this time.
        if (grid[here.row][here.col] == 'a') return here.time;

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (grid[row][col] == '#' || seen[row][col]) continue;
            // Marking on push is safe here: a cell costs the same from every side, and its earliest
            // neighbour is the first to see it. With costs on the moves instead, it would be wrong.
            seen[row][col] = true;
            const int cost = grid[row][col] == 'x' ? 2 : 1;
            queue.push({row, col, here.time + cost});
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
