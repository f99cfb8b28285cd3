// Rescue: a start for your own solution. It reads the input and prints the answers.
//
// Copy this file, write least_time, and try it with:  cpkit stress rescue mine.cpp

#include <iostream>
#include <string>
#include <vector>

// The least time from the start to the princess, or -1 if she cannot be reached.
// grid[row][col] is '@' road, '#' wall, 'x' guard, 'r' the start or 'a' the princess.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col) {
    // Your search goes here. So far the knight only looks one step to his right.
    // (A string has a '\0' after its last character, so this stays in bounds. Other ways do not.)
    return grid[start_row][start_col + 1] == 'a' ? 1 : -1;
}

int main() {
    int cases;
    std::cin >> cases;
    while (cases--) {
        int rows, cols;
        std::cin >> rows >> cols;
        std::vector<std::string> grid(rows);
        int start_row = 0, start_col = 0;
        for (int row = 0; row < rows; ++row) {
            std::cin >> grid[row];
            for (int col = 0; col < cols; ++col) {
                if (grid[row][col] == 'r') start_row = row, start_col = col;
            }
        }
        const int time = least_time(grid, start_row, start_col);
        std::cout << (time < 0 ? "Impossible" : std::to_string(time)) << "\n";
    }
}
