// Keys, with a plain queue. WRONG.
//
// Belief: with the keys and snakes in the state, plain BFS will do, as it did for Chakra.
// Flaw: the state is right, but a fight takes 2. The first arrival has the fewest steps, not the
// least time.
// Smallest input that refutes it: KS/.T with M = 0, where it prints 3, not 2.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

// Right, down, left, up.
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

struct State {
    int row, col;
    // Kinds 1 to this are in hand. Their order is fixed, so one number says it all.
    int keys;
    // A bit for each snake. They die in any order, so this needs a set.
    int dead;
    int time;
};

// The least time to stand on T with every kind of key, or -1.
int least_time(const std::vector<std::string>& grid, int kinds) {
    const int side = static_cast<int>(grid.size());
    State start{0, 0, 0, 0, 0};
    // The snakes get the bits 1, 2, 4 and so on. Other rooms have 0.
    std::vector<std::vector<int>> snake_bit(side, std::vector<int>(side, 0));
    int snake_sets = 1;
    for (int row = 0; row < side; ++row) {
        for (int col = 0; col < side; ++col) {
            if (grid[row][col] == 'K') start = {row, col, 0, 0, 0};
            if (grid[row][col] == 'S') snake_bit[row][col] = snake_sets, snake_sets *= 2;
        }
    }

    // One mark for each state. Made anew for each case, and only as large as this case needs.
    std::vector<bool> seen(side * side * (kinds + 1) * snake_sets, false);
    const auto is_new = [&](const State& state) {
        const int index =
            ((state.row * side + state.col) * (kinds + 1) + state.keys) * snake_sets + state.dead;
        if (seen[index]) return false;
        seen[index] = true;
        return true;
    };
    // The mistake: a plain queue keeps step order, and a fight makes that differ from time order.
    std::queue<State> queue;
    is_new(start);
    queue.push(start);

    while (!queue.empty()) {
        const State here = queue.front();
        queue.pop();
        // Without all the keys, T is a room like any other.
        if (grid[here.row][here.col] == 'T' && here.keys == kinds) return here.time;

        for (int way = 0; way < 4; ++way) {
            const int row = here.row + ROW_STEP[way];
            const int col = here.col + COL_STEP[way];
            if (row < 0 || row >= side || col < 0 || col >= side) continue;
            if (grid[row][col] == '#') continue;
            State next{row, col, here.keys, here.dead, here.time};
            // Only the next kind can be picked up. Any other key is just walked over.
            if (grid[row][col] == '1' + here.keys) ++next.keys;
            // The fight is paid for once, by this route. Other routes still find the snake alive.
            const int cost = (snake_bit[row][col] & ~here.dead) != 0 ? 2 : 1;
            next.dead |= snake_bit[row][col];
            next.time += cost;
            if (is_new(next)) queue.push(next);
        }
    }
    return -1;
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
