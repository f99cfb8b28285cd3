// Monsters, one at a time. RIGHT, BUT SLOW.
//
// Belief: run a BFS from each monster, and keep the least time for each cell.
// Flaw: that is right, but each BFS may cover the whole grid, and there may be a hundred thousand
// monsters.
// Smallest input that refutes it: it depends on the machine; the test crowd-300 is enough.

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};
const char LETTER[] = "RDLU";

int rows, cols;
std::vector<std::string> grid;

// Later than any real time: a route has at most n * m = 1,000,000 moves.
const int NEVER = 1000000000;

struct Cell {
    int row, col;
};

using Times = std::vector<std::vector<int>>;

// The move that led into each cell.
int way_in[1000][1000];

std::vector<Cell> cells_with(char symbol) {
    std::vector<Cell> cells;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (grid[row][col] == symbol) cells.push_back({row, col});
        }
    }
    return cells;
}

// A BFS from all of `starts` at once. It enters a cell only at a time below the one in `times`,
// and writes its own time there.
void spread(const std::vector<Cell>& starts, Times& times) {
    std::queue<Cell> queue;
    for (const Cell& start : starts) {
        times[start.row][start.col] = 0;
        queue.push(start);
    }
    for (; !queue.empty(); queue.pop()) {
        const Cell here = queue.front();
        const int time = times[here.row][here.col] + 1;
        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            // Strictly sooner. That keeps each cell to one visit, and gives a tie to the monster.
            if (grid[row][col] == '#' || time >= times[row][col]) continue;
            times[row][col] = time;
            way_in[row][col] = way;
            queue.push({row, col});
        }
    }
}

// Follows the moves backwards from a cell to the start.
std::string route_to(int row, int col) {
    std::string route;
    while (grid[row][col] != 'A') {
        const int way = way_in[row][col];
        route += LETTER[way];
        row -= ROW_STEP[way];
        col -= COL_STEP[way];
    }
    // They were collected last first.
    std::reverse(route.begin(), route.end());
    return route;
}

// Says whether you can get out, and if so fills in the moves.
bool escape(std::string& route) {
    Times danger(rows, std::vector<int>(cols, NEVER));
    // The mistake: the work is multiplied by the number of monsters.
    for (const Cell& monster : cells_with('M')) {
        Times own(rows, std::vector<int>(cols, NEVER));
        spread({monster}, own);
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col)
                danger[row][col] = std::min(danger[row][col], own[row][col]);
        }
    }
    // Your wave starts from the monsters' times, so it goes only where it beats them.
    Times yours = danger;
    spread(cells_with('A'), yours);

    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            const bool is_exit = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            if (!is_exit || yours[row][col] == danger[row][col]) continue;
            route = route_to(row, col);
            return true;
        }
    }
    return false;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin >> rows >> cols;
    grid.resize(rows);
    for (std::string& line : grid) std::cin >> line;

    std::string route;
    if (escape(route)) {
        std::cout << "YES\n" << route.size() << "\n" << route << "\n";
    } else {
        std::cout << "NO\n";
    }
}
