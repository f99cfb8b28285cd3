// Roads, with costs in an int. WRONG.
//
// Belief: every number in the input fits in an int, so the answers do.
// Flaw: an answer is a sum of up to 99,999 tolls, and an int ends at 2,147,483,647.
// Smallest input that refutes it: three roads in a row, of 10^9 each, where it prints a negative
// cost for town 4.

#include <iostream>
#include <queue>
#include <vector>

struct Road {
    int to, toll;
};

int towns;
// The roads that leave each town. Towns count from 1, so place 0 is not used.
std::vector<std::vector<Road>> roads_from;

// The greatest int.
const int NEVER = 2147483647;

struct Entry {
    int cost;
    int town;
};

// A priority_queue gives its greatest entry first, so the cheaper entry must count as the greater.
// Between equal costs, any order will do.
bool operator<(const Entry& a, const Entry& b) {
    return a.cost != b.cost ? a.cost > b.cost : a.town > b.town;
}

// The least cost from town 1 to each town.
std::vector<int> least_costs() {
    std::vector<int> best(towns + 1, NEVER);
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
            // The mistake: this sum can overflow. C++ does not say what happens then; most often it
            // turns negative, and passes for a bargain.
            const int offer = best[here] + road.toll;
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
    const std::vector<int> best = least_costs();
    for (int town = 1; town <= towns; ++town) {
        std::cout << best[town] << (town < towns ? " " : "\n");
    }
}
