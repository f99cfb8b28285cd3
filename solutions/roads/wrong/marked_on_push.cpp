// Roads, with a heap that marks on push. WRONG.
//
// Belief: it worked in Rescue. Towns leave the heap in order of cost, so the first offer that a
// town gets is its best.
// Flaw: the first offer comes from the cheapest neighbour, but that neighbour may have the dearest
// road. In Rescue every way into a cell cost the same.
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
    std::vector<long long> best(towns + 1, 0);
    std::vector<bool> seen(towns + 1, false);
    std::priority_queue<Entry> heap;
    seen[1] = true;
    heap.push({0, 1});

    while (!heap.empty()) {
        const int here = heap.top().town;
        heap.pop();

        for (const Road& road : roads_from[here]) {
            const long long offer = best[here] + road.toll;
            // The mistake: the mark goes on as the town enters the heap, and shuts out every later
            // offer.
            if (seen[road.to]) continue;
            seen[road.to] = true;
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
