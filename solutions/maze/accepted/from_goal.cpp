// Maze, by searching back from the goal.
//
// Idea: find each cell's distance to the goal. Then walk from the start, always to a neighbour that
// is one nearer. It needs no parents and no reversing.
// Invariant: every reached cell but the goal has a neighbour whose distance is one less.
// Cost: O(cells) time and memory.

#include <iostream>
#include <queue>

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

// Cells on the way to the goal, counting both ends. So 0 can mean "not reached".
int distance[SIZE][SIZE];

Cell step_nearer(Cell here) {
    for (int way = 0; way < 4; ++way) {
        const int row = here.row + ROW_STEP[way];
        const int col = here.col + COL_STEP[way];
        // Ask is_open first: it keeps the index inside the grid.
        if (is_open(row, col) && distance[row][col] == distance[here.row][here.col] - 1)
            return {row, col};
    }
    return here;
}

int main() {
    for (int row = 0; row < SIZE; ++row) {
        for (int col = 0; col < SIZE; ++col) std::cin >> wall[row][col];
    }

    // Moves work both ways, so the distance from the goal is also the distance to it.
    std::queue<Cell> queue;
    queue.push({SIZE - 1, SIZE - 1});
    distance[SIZE - 1][SIZE - 1] = 1;
    while (!queue.empty()) {
        const Cell here = queue.front();
        queue.pop();
        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (!is_open(row, col) || distance[row][col] != 0) continue;
            distance[row][col] = distance[here.row][here.col] + 1;
            queue.push({row, col});
        }
    }

    // The start's distance is the number of cells to print.
    Cell here = {0, 0};
    for (int left = distance[0][0]; left > 0; --left) {
        print_cell(here.row, here.col);
        here = step_nearer(here);
    }
}
