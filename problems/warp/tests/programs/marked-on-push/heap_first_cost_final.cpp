// Wrong: a heap, but a cell is final when first pushed.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
struct Item {
    int cost, r, c;
    bool operator<(const Item& o) const { return cost > o.cost; }
};
int main() {
    int h, w, sr, sc, tr, tc;
    std::cin >> h >> w >> sr >> sc >> tr >> tc;
    --sr;
    --sc;
    --tr;
    --tc;
    std::string maze, row;
    for (int i = 0; i < h && std::cin >> row; ++i) maze += row;
    auto id = [w](int r, int c) { return static_cast<std::size_t>(r * w + c); };
    std::vector<int> best(maze.size(), -1);
    std::priority_queue<Item> open;
    open.push({0, sr, sc});
    best[id(sr, sc)] = 0;
    while (!open.empty()) {
        Item cur = open.top();
        open.pop();
        if (cur.r == tr && cur.c == tc) {
            std::cout << cur.cost << '\n';
            return 0;
        }
        for (int a = -2; a <= 2; ++a) {
            for (int b = -2; b <= 2; ++b) {
                int r = cur.r + a, c = cur.c + b;
                if (r < 0 || r >= h || c < 0 || c >= w || maze[id(r, c)] == '#') continue;
                int cost = cur.cost + (std::abs(a) + std::abs(b) <= 1 ? 0 : 1);
                int& old = best[id(r, c)];
                if (old != -1) continue;
                old = cost;
                open.push({cost, r, c});
            }
        }
    }
    std::cout << -1 << '\n';
}
