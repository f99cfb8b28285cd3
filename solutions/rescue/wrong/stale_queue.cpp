// Rescue, with one queue for all the cases. WRONG.
//
// Belief: a search runs until its queue is empty, so the queue is ready for the next case.
// Flaw: this search stops as soon as it finds the princess. What was still waiting is then
// taken for part of the next grid.
// Smallest input that refutes it: @ra and then a@r, where it prints 1, not 2, for the second.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

struct Visit {
    int row, col, time;

    bool operator<(const Visit& other) const { return time > other.time; }
};

const int MOST = 200;
char cells[MOST][MOST];
// The mistake: it lives as long as the program, and nothing empties it.
std::priority_queue<Visit> queue;

// The least time from the start to the princess, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    for (int row = 0; row < rows; ++row) grid[row].copy(cells[row], MOST);
    std::vector<std::vector<bool>> seen(rows, std::vector<bool>(cols, false));
    queue.push({start_row, start_col, 0});
    seen[start_row][start_col] = true;

    while (!queue.empty()) {
        const Visit here = queue.top();
        queue.pop();
        if (cells[here.row][here.col] == 'a') return here.time;

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (cells[row][col] == '#' || seen[row][col]) continue;
            seen[row][col] = true;
            const int cost = cells[row][col] == 'x' ? 2 : 1;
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
