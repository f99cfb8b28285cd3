// Monsters, as one race.
//
// Idea: the monsters know your route, so a cell is safe only if you get there before any of them
// can. Spread their wave and yours through one queue, and give each cell to whoever is first.
// Invariant: the queue holds the monsters' cells of one turn, then yours of that turn, then the
// same for the next.
// Cost: O(nm) time and memory, however many monsters there are.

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

// One table for everyone. A cell that a monster takes is lost to you. A cell that you take is of
// no use to a monster, which could only follow behind you.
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
    // All the monsters start together, so one wave serves for any number of them. They go in
    // before you, and so stay ahead of you in every turn: a tie is theirs.
    add_all('M', queue);
    add_all('A', queue);

    while (!queue.empty()) {
        const Visit here = queue.front();
        queue.pop();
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
