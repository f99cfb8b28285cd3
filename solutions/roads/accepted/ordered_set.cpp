// Roads, with a set.
//
// Idea: a set gives its least entry first, as a heap does, and can also erase any entry. So an old
// offer is taken out when a better one comes.
// Invariant: the set holds one entry for each town that is reached but not final, with its best
// cost.
// Cost: O(m log n) time, though each step is slower than in a heap, and O(n + m) memory.

#include <iostream>
#include <set>
#include <utility>
#include <vector>

struct Road {
    int to, toll;
};

int towns;
// The roads that leave each town. Towns count from 1, so place 0 is not used.
std::vector<std::vector<Road>> roads_from;

// More than any real cost: a route has under 10^5 roads, each of at most 10^9.
const long long NEVER = 1000000000000000000;

// The least cost from town 1 to each town.
std::vector<long long> least_costs() {
    std::vector<long long> best(towns + 1, NEVER);
    // The cost comes first, since pairs are ordered by it. The town keeps equal costs apart.
    std::set<std::pair<long long, int>> waiting;
    best[1] = 0;
    waiting.insert({0, 1});

    while (!waiting.empty()) {
        const int here = waiting.begin()->second;
        waiting.erase(waiting.begin());

        for (const Road& road : roads_from[here]) {
            const long long offer = best[here] + road.toll;
            if (offer >= best[road.to]) continue;
            // Erase before the table changes: the old cost is needed to find the entry.
            waiting.erase({best[road.to], road.to});
            best[road.to] = offer;
            waiting.insert({offer, road.to});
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
