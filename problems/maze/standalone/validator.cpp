// Maze's input format, and its promise of exactly one shortest path. That promise is also why
// comparing lines serves as the checker.

#include <queue>
#include <vector>

#include "checker/standalone/validator.hpp"

const int SIDE = 5;

int count_shortest_paths(const std::vector<int>& wall) {
    std::vector<int> distance(wall.size(), -1), paths(wall.size(), 0);
    std::queue<int> waiting;
    if (wall[0] == 0) waiting.push(0), distance[0] = 0, paths[0] = 1;
    for (; !waiting.empty(); waiting.pop()) {
        const int here = waiting.front();
        for (const int next : {here - SIDE, here + SIDE, here - 1, here + 1}) {
            const bool in_line = next / SIDE == here / SIDE || next % SIDE == here % SIDE;
            if (next < 0 || next >= SIDE * SIDE || !in_line || wall[next] == 1) continue;
            if (distance[next] < 0) distance[next] = distance[here] + 1, waiting.push(next);
            if (distance[next] == distance[here] + 1) paths[next] += paths[here];
        }
    }
    return paths.back();
}

void validate(standalone::Input& input) {
    std::vector<int> wall(SIDE * SIDE);
    for (int cell = 0; cell < SIDE * SIDE; ++cell) {
        wall[cell] = input.number("a cell", 0, 1, cell % SIDE == SIDE - 1 ? '\n' : ' ');
    }
    input.require(count_shortest_paths(wall) == 1, "there must be exactly one shortest path");
}

int main() { return standalone::run_validator(validate); }
