// Warp: the reading and printing are done, and the search is yours to write.
//
// Test it with: cpkit stress warp mine.cpp

#include <iostream>
#include <string>
#include <vector>

struct Cell {
    int row, col;
};

int rows, cols;
std::vector<std::string> grid;

bool is_road(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols && grid[row][col] == '.';
}

// The fewest warps from the start to the goal, or -1.
int fewest_warps(Cell start, Cell goal) {
    // Replace this. It takes for granted that you can walk there.
    return is_road(start.row, start.col) && is_road(goal.row, goal.col) ? 0 : -1;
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
