// Roads, improving costs in a plain queue until none can (SPFA). RIGHT, BUT SLOW.
//
// Belief: it is quick on random graphs, so it is quick.
// Flaw: the answers are right, but a town may improve once for each town before it, and passes
// every improvement on. That is up to n * m steps.
// Smallest input that refutes it: it depends on the machine; the test shortcuts-full is enough.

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
    std::vector<bool> is_waiting(towns + 1, false);
    // The mistake: nothing keeps towns in order of cost, so each is done many times over.
    std::queue<int> queue;
    best[1] = 0;
    queue.push(1);

    while (!queue.empty()) {
        const int here = queue.front();
        queue.pop();
        is_waiting[here] = false;

        for (const Road& road : roads_from[here]) {
            const long long offer = best[here] + road.toll;
            if (offer >= best[road.to]) continue;
            best[road.to] = offer;
            // A town that is waiting already will use its new cost when its turn comes.
            if (is_waiting[road.to]) continue;
            is_waiting[road.to] = true;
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
