// Maze, without the space. WRONG.
//
// Belief: (2,3) and (2, 3) are the same cell.
// Flaw: a judge compares characters, not meanings.
// Smallest input that refutes it: any maze, such as 00000/11110/11110/11110/11110.

#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

const int SIZE = 5;
// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

int wall[SIZE][SIZE];

bool is_open(int row, int col) {
    return row >= 0 && row < SIZE && col >= 0 && col < SIZE && wall[row][col] == 0;
}

// The mistake: the statement has a space after the comma.
void print_cell(int row, int col) { std::cout << "(" << row << "," << col << ")\n"; }

struct Cell {
    int row, col;
};

int main() {
    for (int row = 0; row < SIZE; ++row) {
        for (int col = 0; col < SIZE; ++col) std::cin >> wall[row][col];
    }

    bool seen[SIZE][SIZE] = {};
    Cell parent[SIZE][SIZE] = {};
    std::queue<Cell> queue;
    queue.push({0, 0});
    seen[0][0] = true;

    while (!queue.empty()) {
        const Cell here = queue.front();
        queue.pop();
        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (!is_open(row, col) || seen[row][col]) continue;
            seen[row][col] = true;
            parent[row][col] = here;
            queue.push({row, col});
        }
    }

    std::vector<Cell> path = {{SIZE - 1, SIZE - 1}};
    while (path.back().row != 0 || path.back().col != 0) {
        path.push_back(parent[path.back().row][path.back().col]);
    }
    std::reverse(path.begin(), path.end());
    for (const Cell cell : path) print_cell(cell.row, cell.col);
}
