// Warp, counting every move. WRONG.
//
// Belief: each move is one more.
// Flaw: only warps are counted. Walking is free.
// Smallest input that refutes it: SG (from S to G), where it prints 1, not 0.

#include <deque>
#include <iostream>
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
    std::deque<Cell> queue;
    const auto offer = [&](int row, int col, int count, bool is_free) {
        // A cell's count may improve while it waits: a warp can be first to a cell that a walk then
        // reaches for less. So compare counts, in place of marking the cell as seen.
        if (!is_road(row, col) || count >= warps[row][col]) return;
        warps[row][col] = count;
        // A free move ties with the cell just taken, so it belongs at the front. A warp is one
        // more, which is the most that anything in the deque has.
        if (is_free) {
            queue.push_front({row, col});
        } else {
            queue.push_back({row, col});
        }
    };
    offer(start.row, start.col, 0, true);

    while (!queue.empty()) {
        const Cell here = queue.front();
        queue.pop_front();
        const int count = warps[here.row][here.col];
        // Nothing that waits has a lower count, so this one is final.
        if (here.row == goal.row && here.col == goal.col) return count;

        for (int way = 0; way < 4; ++way) {
            // The mistake: a step should add nothing.
            offer(here.row + ROW_STEP[way], here.col + COL_STEP[way], count + 1, false);
        }
        // The square includes the cells just walked to. Offering them for more does no harm.
        for (int down = -2; down <= 2; ++down) {
            for (int right = -2; right <= 2; ++right) {
                offer(here.row + down, here.col + right, count + 1, false);
            }
        }
    }
    return -1;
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
