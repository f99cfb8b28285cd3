// Roads, with each town pushed only once. WRONG.
//
// Belief: if the table of costs improves, a town that is in the heap already need not go in again.
// Flaw: its entry keeps the old cost, so it leaves too late. A town beyond it leaves first, and
// passes on a cost that is not final.
// Smallest input that refutes it: 5 6/1 2 1/1 3 5/1 4 4/2 3 1/3 4 1/4 5 1, where it prints 5 for
// town 5, not 4.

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
    std::vector<bool> seen(towns + 1, false);
    std::priority_queue<Entry> heap;
    best[1] = 0;
    heap.push({0, 1});

    while (!heap.empty()) {
        const int here = heap.top().town;
        heap.pop();

        for (const Road& road : roads_from[here]) {
            const long long offer = best[here] + road.toll;
            if (offer >= best[road.to]) continue;
            best[road.to] = offer;
            // The mistake: the table has the better cost, but the heap never hears of it.
            if (seen[road.to]) continue;
            seen[road.to] = true;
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
