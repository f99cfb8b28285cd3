// Monsters, standing still. WRONG.
//
// Belief: it is enough to walk round the cells marked M.
// Flaw: while you walk, so do they. A cell that is empty now may not be when you get there.
// Smallest input that refutes it: #.M/#A#/###, where it prints YES 1 U, not NO.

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

struct Visit {
    int row, col;
    bool is_you;
};

bool taken[1000][1000];
// The move that led into each cell. One small number a cell, in place of a whole route an entry.
int way_in[1000][1000];

bool is_on_border(int row, int col) {
    return row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
}

void add_all(char symbol, std::queue<Visit>& queue) {
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (grid[row][col] != symbol) continue;
            taken[row][col] = true;
            queue.push({row, col, symbol == 'A'});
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
    std::queue<Visit> queue;
    add_all('M', queue);
    add_all('A', queue);

    while (!queue.empty()) {
        const Visit here = queue.front();
        queue.pop();
        // The mistake: a monster blocks its own cell, and never spreads.
        if (!here.is_you) continue;
        // Tested on leaving the queue, so that starting on the border counts too.
        if (here.is_you && is_on_border(here.row, here.col)) {
            route = route_to(here.row, here.col);
            return true;
        }

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (grid[row][col] == '#' || taken[row][col]) continue;
            taken[row][col] = true;
            way_in[row][col] = way;
            queue.push({row, col, here.is_you});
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
