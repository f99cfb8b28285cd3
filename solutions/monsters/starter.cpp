// Monsters: the reading and printing are done, and the search is yours to write.
//
// Test it with: cpkit stress monsters mine.cpp

#include <iostream>
#include <string>
#include <vector>

int rows, cols;
std::vector<std::string> grid;

// Says whether you can get out, and if so fills in the moves, as letters out of UDLR.
bool escape(std::string& route) {
    // Replace this. It gets out only if you start in the top row.
    route = "";
    return grid[0].find('A') != std::string::npos;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin >> rows >> cols;
    grid.resize(rows);
    for (std::string& line : grid) std::cin >> line;

    std::string route;
    if (escape(route)) {
        std::cout << "YES\n" << route.size() << "\n" << route << "\n";
    } else {
        std::cout << "NO\n";
    }
}
