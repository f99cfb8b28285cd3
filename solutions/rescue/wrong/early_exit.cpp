// Rescue, improving times but stopping at the princess. WRONG.
//
// Belief: if a better time may replace a worse one, a plain queue is good enough.
// Flaw: only in the end. When the princess first leaves the queue, the better time may still be
// on its way to her.
// Smallest input that refutes it: rxxxa/@@@@@, where it prints 7, not 6.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

struct Cell {
    int row, col;
};

const int UNREACHED = 1000000000;

// The least time from the start to the princess, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    std::vector<std::vector<int>> best(rows, std::vector<int>(cols, UNREACHED));
    std::queue<Cell> queue;
    queue.push({start_row, start_col});
    best[start_row][start_col] = 0;

    while (!queue.empty()) {
        const Cell here = queue.front();
        queue.pop();
        // The mistake: only a queue in time order may stop at the first pop.
        if (grid[here.row][here.col] == 'a') return best[here.row][here.col];

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (grid[row][col] == '#') continue;
            const int time = best[here.row][here.col] + (grid[row][col] == 'x' ? 2 : 1);
            if (time >= best[row][col]) continue;
            best[row][col] = time;
            queue.push({row, col});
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
