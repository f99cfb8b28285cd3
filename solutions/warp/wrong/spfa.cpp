// Warp, improving counts until none can. RIGHT, BUT SLOW.
//
// Belief: let counts improve, and run until the queue is empty.
// Flaw: that is right, but slow. Warps race ahead with high counts, and wave after wave must then
// follow to lower them.
// Smallest input that refutes it: it depends on the machine; the test carved-full is enough.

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

int rows, cols;
std::vector<std::string> grid;

bool is_road(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols && grid[row][col] == '.';
}

// More than any real count, which is below the number of cells.
const int NEVER = 1000000000;

// The fewest warps from the start to the goal, or -1.
int fewest_warps(Cell start, Cell goal) {
    std::vector<std::vector<int>> warps(rows, std::vector<int>(cols, NEVER));
    std::queue<Cell> queue;
    const auto offer = [&](int row, int col, int count) {
        // The mistake: nothing keeps cells in order of warps, so each is done many times over.
        if (!is_road(row, col) || count >= warps[row][col]) return;
        warps[row][col] = count;
        queue.push({row, col});
    };
    offer(start.row, start.col, 0);

    while (!queue.empty()) {
        const Cell here = queue.front();
        queue.pop();
        const int count = warps[here.row][here.col];

        for (int way = 0; way < 4; ++way) {
            offer(here.row + ROW_STEP[way], here.col + COL_STEP[way], count);
        }
        // The square includes the cells just walked to. Offering them for more does no harm.
        for (int down = -2; down <= 2; ++down) {
            for (int right = -2; right <= 2; ++right) {
                offer(here.row + down, here.col + right, count + 1);
            }
        }
    }
    return warps[goal.row][goal.col] == NEVER ? -1 : warps[goal.row][goal.col];
}

int main() {
    std::ios::sync_with_stdio(false);
    Cell start, goal;
    std::cin >> rows >> cols >> start.row >> start.col >> goal.row >> goal.col;
    grid.resize(rows);
    for (std::string& line : grid) std::cin >> line;
    // The input counts from 1, and the program from 0.
    std::cout << fewest_warps({start.row - 1, start.col - 1}, {goal.row - 1, goal.col - 1}) << "\n";
}
