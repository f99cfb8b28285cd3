// Roads, with Dijkstra's loop round a plain queue. WRONG.
//
// Belief: costs may improve while a town waits, so the order in which towns leave does not matter.
// Flaw: a town is marked as it leaves, and only a heap makes its cost final by then. A cheaper way
// with more roads comes too late for the towns beyond it.
// Smallest input that refutes it: 4 4/1 2 3/1 3 1/2 4 1/3 2 1, where it prints 4 for town 4, not 3.

#include <iostream>
#include <queue>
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
    std::vector<bool> is_final(towns + 1, false);
    std::queue<int> queue;
    best[1] = 0;
    queue.push(1);

    while (!queue.empty()) {
        // The mistake: this is the town that has waited longest, and a cheaper one may be behind
        // it.
        const int here = queue.front();
        queue.pop();
        if (is_final[here]) continue;
        is_final[here] = true;

        for (const Road& road : roads_from[here]) {
            const long long offer = best[here] + road.toll;
            if (offer >= best[road.to]) continue;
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
