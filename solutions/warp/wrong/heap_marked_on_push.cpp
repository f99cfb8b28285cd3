// Warp, as Rescue was solved. WRONG.
//
// Belief: a heap that marks cells on push was right for Rescue, so it is right here.
// Flaw: in Rescue a cell cost the same from every side. Here the cost belongs to the move, so the
// first offer need not be the best.
// Smallest input that refutes it: S.G (from S to G), where it prints 1, not 0.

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

struct Entry {
    int count, number;
    Cell cell;

    // The fewest warps first, and among equals the oldest.
    bool operator<(const Entry& other) const {
        return count != other.count ? count > other.count : number > other.number;
    }
};

// More than any real count, which is below the number of cells.
const int NEVER = 1000000000;

// The fewest warps from the start to the goal, or -1.
int fewest_warps(Cell start, Cell goal) {
    std::vector<std::vector<int>> warps(rows, std::vector<int>(cols, NEVER));
    std::priority_queue<Entry> queue;
    int offers = 0;
    const auto offer = [&](int row, int col, int count) {
        // The mistake: a cell is final as soon as it is offered, even by a warp.
        if (!is_road(row, col) || warps[row][col] != NEVER) return;
        warps[row][col] = count;
        queue.push({count, offers++, {row, col}});
    };
    offer(start.row, start.col, 0);

    while (!queue.empty()) {
        const Cell here = queue.top().cell;
        queue.pop();
        const int count = warps[here.row][here.col];
        if (here.row == goal.row && here.col == goal.col) return count;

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
