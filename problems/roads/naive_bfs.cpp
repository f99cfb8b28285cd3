// Roads, with a plain queue. WRONG.
//
// Belief: BFS finds the best way to each town first.
// Flaw: it finds the way with the fewest roads. One dear road is fewer than two cheap ones.
// Smallest input that refutes it: 3 3/1 2 1/1 3 3/2 3 1, where it prints 3 for town 3, not 2.

#include <iostream>
#include <queue>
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
    std::vector<bool> seen(towns + 1, false);
    std::queue<int> queue;
    seen[1] = true;
    queue.push(1);

    while (!queue.empty()) {
        const int here = queue.front();
        queue.pop();

        for (const Road& road : roads_from[here]) {
            const long long offer = best[here] + road.toll;
            // The mistake: the first offer is final, and towns wait their turn whatever they cost.
            if (seen[road.to]) continue;
            seen[road.to] = true;
            best[road.to] = offer;
            queue.push(road.to);
        }
    }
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
