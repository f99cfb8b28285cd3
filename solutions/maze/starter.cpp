// Maze: a start for your own solution. It reads the maze and prints a path.
//
// Copy this file, write shortest_path, and try it with:  cpkit stress maze mine.cpp

#include <iostream>
#include <vector>

const int SIZE = 5;

// 1 for a wall, 0 for an open cell.
int wall[SIZE][SIZE];

void print_cell(int row, int col) { std::cout << "(" << row << ", " << col << ")\n"; }

struct Cell {
    int row, col;
};

// The cells from (0, 0) to (4, 4), in the order that they are walked.
std::vector<Cell> shortest_path() {
    // Your search goes here. So far it only stands at the start.
    return {{0, 0}};
}

int main() {
    for (int row = 0; row < SIZE; ++row) {
        for (int col = 0; col < SIZE; ++col) std::cin >> wall[row][col];
    }
    for (const Cell cell : shortest_path()) print_cell(cell.row, cell.col);
}
