// Roads: the reading and printing are done, and the search is yours to write.
//
// Test it with: cpkit stress roads mine.cpp

#include <iostream>
#include <vector>

struct Road {
    int to, toll;
};

int towns;
// The roads that leave each town. Towns count from 1, so place 0 is not used.
std::vector<std::vector<Road>> roads_from;

// The least cost from town 1 to each town.
std::vector<long long> least_costs() {
    std::vector<long long> best(towns + 1, 0);
    // Replace this. It knows only the roads that leave town 1.
    for (const Road& road : roads_from[1]) best[road.to] = road.toll;
    return best;
}

int main() {
    // There may be 600,000 numbers to read.
    std::ios::sync_with_stdio(false);
    int roads;
    std::cin >> towns >> roads;
    roads_from.resize(towns + 1);
    for (int i = 0; i < roads; ++i) {
        int from, to, toll;
        std::cin >> from >> to >> toll;
        // A road goes one way, so it is stored once.
        roads_from[from].push_back({to, toll});
    }
    const std::vector<long long> best = least_costs();
    for (int town = 1; town <= towns; ++town) {
        std::cout << best[town] << (town < towns ? " " : "\n");
    }
}
