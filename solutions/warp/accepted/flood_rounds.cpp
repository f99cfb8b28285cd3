// Warp, a round for each warp.
//
// Idea: flood all that can be walked to. Then take every warp from that region, and flood again
// from where they land. The round in which the goal is flooded is the answer.
// Invariant: after the flood of round k, the cells reached are exactly those that need at most k
// warps.
// Cost: each cell is flooded once and warped from once, so O(HW) time and memory.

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

// A reached cell becomes a wall, so that it is not taken again.
void take(int row, int col, std::vector<Cell>& region) {
    if (!is_road(row, col)) return;
    grid[row][col] = '#';
    region.push_back({row, col});
}

// The fewest warps from the start to the goal, or -1.
int fewest_warps(Cell start, Cell goal) {
    std::vector<Cell> region;
    take(start.row, start.col, region);
    for (int warps = 0; !region.empty(); ++warps) {
        // The region is its own queue. It grows as it is read, so use an index, not a range loop.
        for (std::size_t head = 0; head < region.size();) {
            const Cell here = region[head++];
            for (int way = 0; way < 4; ++way)
                take(here.row + ROW_STEP[way], here.col + COL_STEP[way], region);
        }
        if (!is_road(goal.row, goal.col)) return warps;

        // Marking on push is safe again, because every walk is over before any warp is tried.
        std::vector<Cell> landings;
        for (const Cell& here : region) {
            for (int down = -2; down <= 2; ++down) {
                for (int right = -2; right <= 2; ++right)
                    take(here.row + down, here.col + right, landings);
            }
        }
        region.swap(landings);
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
