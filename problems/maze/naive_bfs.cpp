// Maze, by a BFS that keeps no parents. WRONG.
//
// Belief: BFS finds the shortest path, so the cells that it visits are that path.
// Flaw: BFS follows every branch at once, a step of each in turn. It learns how far the goal is,
// but not which of the cells led there.
// Smallest input that refutes it: 00000/01110/11110/11110/11110, where it also prints (1, 0).

#include <iostream>

const int SIZE = 5;
// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

int wall[SIZE][SIZE];

bool is_open(int row, int col) {
    return row >= 0 && row < SIZE && col >= 0 && col < SIZE && wall[row][col] == 0;
}

void print_cell(int row, int col) { std::cout << "(" << row << ", " << col << ")\n"; }

struct Visit {
    int row, col;
};

Visit queue[SIZE * SIZE];

int main() {
    for (int row = 0; row < SIZE; ++row) {
        for (int col = 0; col < SIZE; ++col) std::cin >> wall[row][col];
    }

    bool seen[SIZE][SIZE] = {};
    int head = 0, tail = 0;
    queue[tail++] = {0, 0};
    seen[0][0] = true;

    for (; head < tail; ++head) {
        const Visit here = queue[head];
        // The mistake: at this moment nobody knows whether the cell is on the path or in a dead
        // end.
        print_cell(here.row, here.col);
        if (here.row == SIZE - 1 && here.col == SIZE - 1) break;

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (!is_open(row, col) || seen[row][col]) continue;
            seen[row][col] = true;
            // Nothing records that this cell was found from `here`, so the route is lost.
            queue[tail++] = {row, col};
        }
    }
}
