// Keys: the reading and printing are done, and the search is yours to write.
//
// Test it with: cpkit stress keys mine.cpp

#include <iostream>
#include <string>
#include <vector>

// The least time to stand on T with every kind of key, or -1.
int least_time(const std::vector<std::string>& grid, int kinds) {
    // Replace this. It finds the way only if T is just to the right of K, in the top row.
    return kinds == 0 && grid[0].find("KT") != std::string::npos ? 1 : -1;
}

int main() {
    int side, kinds;
    while (std::cin >> side >> kinds && side != 0) {
        std::vector<std::string> grid(side);
        for (std::string& line : grid) std::cin >> line;
        const int time = least_time(grid, kinds);
        std::cout << (time < 0 ? "impossible" : std::to_string(time)) << "\n";
    }
}
