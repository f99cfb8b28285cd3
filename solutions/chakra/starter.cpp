// Chakra: the reading and printing are done, and the search is yours to write.
//
// Test it with: cpkit stress chakra mine.cpp

#include <iostream>
#include <string>
#include <vector>

// The least time from the start to the goal, or -1.
int least_time(const std::vector<std::string>& grid, int start_row, int start_col, int charges) {
    // Replace this. It finds the goal only if that is just to the right of the start.
    const std::string& line = grid[start_row];
    return charges >= 0 && line.find('+') == static_cast<std::size_t>(start_col) + 1 ? 1 : -1;
}

int main() {
    int rows, cols, charges;
    std::cin >> rows >> cols >> charges;
    std::vector<std::string> grid(rows);
    int start_row = 0, start_col = 0;
    for (int row = 0; row < rows; ++row) {
        std::cin >> grid[row];
        for (int col = 0; col < cols; ++col) {
            if (grid[row][col] == '@') start_row = row, start_col = col;
        }
    }
    std::cout << least_time(grid, start_row, start_col, charges) << "\n";
}
