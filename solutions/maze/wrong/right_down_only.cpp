// Maze, moving only right and down. WRONG.
//
// Belief: the goal is at the bottom right, so a shortest path never moves away from it.
// Flaw: walls can force it to. That happens in only one maze in twenty, so samples seldom show it.
// Smallest input that refutes it: 00001/11101/11001/11011/11000, where it prints nothing.

#include <iostream>
#include <vector>

const int SIZE = 5;
// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

int wall[SIZE][SIZE];

bool is_open(int row, int col) {
    return row >= 0 && row < SIZE && col >= 0 && col < SIZE && wall[row][col] == 0;
}

void print_cell(int row, int col) { std::cout << "(" << row << ", " << col << ")\n"; }

struct Cell {
    int row, col;
};

std::vector<Cell> path;
bool seen[SIZE][SIZE];

// Extends the path through `here`. True once it has reached the goal.
bool walk(Cell here) {
    seen[here.row][here.col] = true;
    path.push_back(here);
    if (here.row == SIZE - 1 && here.col == SIZE - 1) return true;
    // The mistake: ways 0 and 1 are right and down. Left and up are never tried.
    for (int way = 0; way < 2; ++way) {
        const int row = here.row + ROW_STEP[way];
        const int col = here.col + COL_STEP[way];
        if (!is_open(row, col) || seen[row][col]) continue;
        if (walk({row, col})) return true;
    }
    // A dead end: take the cell off the path again.
    path.pop_back();
    return false;
}

int main() {
    for (int row = 0; row < SIZE; ++row) {
        for (int col = 0; col < SIZE; ++col) std::cin >> wall[row][col];
    }
    walk({0, 0});
    for (const Cell cell : path) print_cell(cell.row, cell.col);
}
