// Roads, with too small an infinity. WRONG.
//
// Belief: 0x3f3f3f3f is infinity. It is more than any toll, after all.
// Flaw: it is 1,061,109,567, and two tolls can come to more. Such an offer looks no better than
// "not reached", and is turned away.
// Smallest input that refutes it: two roads in a row, of 10^9 each, where it prints 1061109567 for
// town 3, not 2000000000.

#include <iostream>
#include <queue>
#include <vector>

struct Road {
    int to, toll;
};

int towns;
// The roads that leave each town. Towns count from 1, so place 0 is not used.
std::vector<std::vector<Road>> roads_from;

// The mistake: infinity must be above every route, not just every road.
const long long NEVER = 0x3f3f3f3f;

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
    std::vector<bool> is_final(towns + 1, false);
    std::priority_queue<Entry> heap;
    best[1] = 0;
    heap.push({0, 1});

    while (!heap.empty()) {
        const int here = heap.top().town;
        heap.pop();
        // A town that improved has older, dearer entries in the heap too. They are stale: skip
        // them, or its roads are gone through again for each.
        if (is_final[here]) continue;
        // Nothing that waits is cheaper, and every toll is positive, so no other way here can cost
        // less. This is the moment to mark.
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
