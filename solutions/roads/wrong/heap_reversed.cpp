// Roads, with the heap upside down. WRONG.
//
// Belief: a priority_queue gives the least entry first, as sort puts it first.
// Flaw: it gives the greatest. A dear town is marked too soon, and when its cost improves, the
// towns beyond it never hear of that.
// Smallest input that refutes it: 4 4/1 2 1/1 3 3/2 3 1/3 4 1, where it prints 4 for town 4, not 3.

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

struct Entry {
    long long cost;
    int town;
};

// The mistake: this is the natural order, so the dearest entry is the greatest, and comes first.
bool operator<(const Entry& a, const Entry& b) {
    return a.cost != b.cost ? a.cost < b.cost : a.town < b.town;
}

// The least cost from town 1 to each town.
std::vector<long long> least_costs() {
    std::vector<long long> best(towns + 1, NEVER);
    std::vector<bool> is_final(towns + 1, false);
    std::priority_queue<Entry> heap;
    best[1] = 0;
    heap.push({0, 1});

    while (!heap.empty()) {
        const int here = heap.top().town;
        heap.pop();
        if (is_final[here]) continue;
        is_final[here] = true;

        for (const Road& road : roads_from[here]) {
            const long long offer = best[here] + road.toll;
            // An offer is not final: a later one may be lower. So compare costs, and push the town
            // again if it is.
            if (offer >= best[road.to]) continue;
            best[road.to] = offer;
            heap.push({offer, road.to});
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
