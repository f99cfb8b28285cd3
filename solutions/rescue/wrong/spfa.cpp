// Rescue, improving times until none can be improved (SPFA). RIGHT, BUT SLOW.
//
// Belief: a plain queue will do, if a cell goes back in whenever its time improves.
// Flaw: none in the answers. But each improvement spreads through all that lies beyond it, and a
// grid can be built to improve again and again. One such grid takes 1,000 times the pops that a
// priority queue needs.
// The input that refutes it:  cpkit gen rescue --family waves --size 200x200 --cases 10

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
    // A cell that is waiting already will use its newest time, so it need not wait twice.
    std::vector<std::vector<bool>> waiting(rows, std::vector<bool>(cols, false));
    int answer = -1;

    while (!queue.empty()) {
        const Cell here = queue.front();
        queue.pop();
        waiting[here.row][here.col] = false;
        // Note her time, but do not stop: it may still improve.
        if (grid[here.row][here.col] == 'a') answer = best[here.row][here.col];

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (grid[row][col] == '#') continue;
            const int time = best[here.row][here.col] + (grid[row][col] == 'x' ? 2 : 1);
            if (time >= best[row][col]) continue;
            best[row][col] = time;
            // The cost is here: nothing bounds how often one cell comes back.
            if (!waiting[row][col]) queue.push({row, col});
            waiting[row][col] = true;
        }
    }
    return answer;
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
