// Rescue, with a small i. WRONG.
//
// Belief: the search is right, so the program is right.
// Flaw: a judge compares characters, not meanings.
// Smallest input that refutes it: r#a, where it prints impossible, not Impossible.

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

// The least time from the start to the princess, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col) {
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());
    std::vector<std::vector<bool>> seen(rows, std::vector<bool>(cols, false));
    std::priority_queue<Visit> queue;
    queue.push({start_row, start_col, 0});
    seen[start_row][start_col] = true;

    while (!queue.empty()) {
        const Visit here = queue.top();
        queue.pop();
        if (grid[here.row][here.col] == 'a') return here.time;

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (grid[row][col] == '#' || seen[row][col]) continue;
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
        // The mistake: the statement has a capital I.
        std::cout << (time < 0 ? "impossible" : std::to_string(time)) << "\n";
    }
}
