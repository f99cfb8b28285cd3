// Maze, with an array for a queue and a parent in each entry.
//
// Idea: std::queue throws away what it pops, and the route with it. An array with a moving head
// keeps every entry, so each can hold the position of the entry that found it.
// Invariant: entries are in order of distance, and each one's parent is a step nearer the start.
// Cost: each cell enters the queue once, so O(cells) time and memory.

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
    // A position in the queue, or -1 for the start.
    int parent;
};

// A cell enters at most once, so this cannot overflow.
Visit queue[SIZE * SIZE];

// Parents lead from the goal back to the start. Printing after the call turns that round.
void print_path(int position) {
    if (queue[position].parent != -1) print_path(queue[position].parent);
    print_cell(queue[position].row, queue[position].col);
}

int main() {
    for (int row = 0; row < SIZE; ++row) {
        for (int col = 0; col < SIZE; ++col) std::cin >> wall[row][col];
    }

    bool seen[SIZE][SIZE] = {};
    int head = 0, tail = 0;
    queue[tail++] = {0, 0, -1};
    seen[0][0] = true;

    // Moving the head on is the "pop". The entry stays where it is, for print_path to find.
    for (; head < tail; ++head) {
        const Visit here = queue[head];
        if (here.row == SIZE - 1 && here.col == SIZE - 1) break;

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (!is_open(row, col) || seen[row][col]) continue;
            // Mark on push, not on pop, or two neighbours could both add this cell.
            seen[row][col] = true;
            queue[tail++] = {row, col, head};
        }
    }
    // The statement promises a path, so the head has stopped at the goal.
    print_path(head);
}
