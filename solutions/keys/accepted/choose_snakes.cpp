// Keys, choosing the snakes first.
//
// Idea: a route costs its steps plus the number of different snakes that it meets. So choose which
// snakes to fight, close the others' rooms, and count steps by plain BFS. There are at most 32
// choices.
// Invariant: the best route is found under the choice of exactly its own snakes, and no choice
// gives less than some real route costs.
// Cost: 32 searches over (room, keys), so O(N^2 M 2^5) time and O(N^2 M) memory.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

struct Visit {
    int row, col, keys, steps;
};

// The fewest steps to stand on T with every kind of key, or -1. Every move costs 1 here.
int fewest_steps(const std::vector<std::string>& grid, int kinds, Visit start) {
    const int side = static_cast<int>(grid.size());
    std::vector<char> seen(side * side * (kinds + 1), 0);
    std::queue<Visit> queue;
    for (queue.push(start); !queue.empty(); queue.pop()) {
        const Visit here = queue.front();
        if (grid[here.row][here.col] == 'T' && here.keys == kinds) return here.steps;
        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= side || col < 0 || col >= side || grid[row][col] == '#') continue;
            const int keys = here.keys + (grid[row][col] == '1' + here.keys ? 1 : 0);
            char& mark = seen[(row * side + col) * (kinds + 1) + keys];
            if (mark == 0) queue.push({row, col, keys, here.steps + 1});
            mark = 1;
        }
    }
    return -1;
}

// The least time to stand on T with every kind of key, or -1.
int least_time(const std::vector<std::string>& grid, int kinds) {
    const int side = static_cast<int>(grid.size());
    std::vector<std::string> chosen = grid;
    std::vector<char*> snakes;
    Visit start{0, 0, 0, 0};
    for (int row = 0; row < side; ++row) {
        for (int col = 0; col < side; ++col) {
            if (grid[row][col] == 'K') start = {row, col, 0, 0};
            if (grid[row][col] == 'S') snakes.push_back(&chosen[row][col]);
        }
    }

    int best = -1;
    // Bit i of `fought` says whether snake i is to be fought.
    for (int fought = 0; fought < 1 << snakes.size(); ++fought) {
        int fights = 0;
        for (std::size_t i = 0; i < snakes.size(); ++i) {
            fights += fought >> i & 1;
            *snakes[i] = (fought >> i & 1) != 0 ? '.' : '#';
        }
        // A chosen snake that the route never meets is paid for in vain. That does no harm, since
        // the choice without it is tried too.
        const int steps = fewest_steps(chosen, kinds, start);
        if (steps >= 0 && (best < 0 || steps + fights < best)) best = steps + fights;
    }
    return best;
}

int main() {
    int side, kinds;
    while (std::cin >> side >> kinds && side != 0) {
        std::vector<std::string> grid(side);
        for (std::string& line : grid) std::cin >> line;
        const int time = least_time(grid, kinds);
        std::cout << (time < 0 ? "impossible" : std::to_string(time)) << "\n";
    }
}
