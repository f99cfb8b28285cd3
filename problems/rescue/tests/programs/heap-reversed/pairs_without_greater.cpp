// Mistake: a heap of (time, cell) pairs without std::greater; cells are closed on pop.
#include <iostream>
#include <queue>
#include <string>
int main() {
    int s, n, m;
    std::cin >> s;
    while (s-- && std::cin >> n >> m) {
        std::string g, row, out = "Impossible";
        for (int i = 0; i < n; i++) {
            std::cin >> row;
            g += row;
        }
        std::priority_queue<std::pair<int, int>> heap;
        heap.emplace(0, int(g.find('r')));
        while (!heap.empty()) {
            int t = heap.top().first, p = heap.top().second;
            heap.pop();
            if (g[p] == '#') continue;
            if (g[p] == 'a') {
                out = std::to_string(t);
                break;
            }
            g[p] = '#';
            auto offer = [&](int v) {
                if (g[v] != '#') heap.emplace(t + (g[v] == 'x' ? 2 : 1), v);
            };
            if (p >= m) offer(p - m);
            if (p % m > 0) offer(p - 1);
            if (p % m < m - 1) offer(p + 1);
            if (p + m < n * m) offer(p + m);
        }
        std::cout << out << '\n';
    }
}
