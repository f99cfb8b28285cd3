// Roads, with a heap and no marks.
//
// Idea: an entry is stale exactly when its cost is above its town's best, so the table of costs can
// do the marks' work.
// Invariant: of a town's entries, only the newest has the town's best cost.
// Cost: each road makes at most one entry, so O(m log m) time and O(n + m) memory.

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

// A priority_queue gives its greatest entry first, so the cheaper entry must count as the greater.
// Between equal costs, any order will do.
bool operator<(const Entry& a, const Entry& b) {
    return a.cost != b.cost ? a.cost > b.cost : a.town > b.town;
}

// The least cost from town 1 to each town.
std::vector<long long> least_costs() {
    std::vector<long long> best(towns + 1, NEVER);
    std::priority_queue<Entry> heap;
    best[1] = 0;
    heap.push({0, 1});

    while (!heap.empty()) {
        const Entry entry = heap.top();
        const int here = entry.town;
        heap.pop();
        // A town is pushed only for a strictly lower cost, so just one of its entries gets past
        // this line.
        if (entry.cost > best[here]) continue;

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
