// Keys, fighting every time. WRONG.
//
// Belief: a snake is a guard, as in Rescue.
// Flaw: in Rescue no route met a guard twice. Here you often come back, and a dead snake stays
// dead.
// Smallest input that refutes it: .KT/.S#/..1 with M = 1, where it prints 9, not 8.

#include <iostream>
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
};

// The least time to stand on T with every kind of key, or -1.
int least_time(const std::vector<std::string>& grid, int kinds) {
    const int side = static_cast<int>(grid.size());
    State start{0, 0, 0, 0};
    // The snakes get the bits 1, 2, 4 and so on. Other rooms have 0.
    std::vector<std::vector<int>> snake_bit(side, std::vector<int>(side, 0));
    int snake_sets = 1;
    for (int row = 0; row < side; ++row) {
        for (int col = 0; col < side; ++col) {
            if (grid[row][col] == 'K') start = {row, col, 0, 0};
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
    // The states for each moment. A move takes 1 or 2, so three lists used in turn are enough.
    std::vector<State> due[3];
    is_new(start);
    due[0].push_back(start);

    for (int time = 0; !due[time % 3].empty() || !due[(time + 1) % 3].empty(); ++time) {
        for (const State& here : due[time % 3]) {
            // Without all the keys, T is a room like any other.
            if (grid[here.row][here.col] == 'T' && here.keys == kinds) return time;

            for (int way = 0; way < 4; ++way) {
                const int row = here.row + ROW_STEP[way];
                const int col = here.col + COL_STEP[way];
                if (row < 0 || row >= side || col < 0 || col >= side) continue;
                if (grid[row][col] == '#') continue;
                State next{row, col, here.keys, here.dead};
                // Only the next kind can be picked up. Any other key is just walked over.
                if (grid[row][col] == '1' + here.keys) ++next.keys;
                // The mistake: it never asks whether this snake is dead.
                const int cost = snake_bit[row][col] != 0 ? 2 : 1;
                if (is_new(next)) due[(time + cost) % 3].push_back(next);
            }
        }
        due[time % 3].clear();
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
