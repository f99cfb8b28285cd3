// Mistake: the search goes on after the goal, and each later arrival overwrites the answer.
#include <iostream>
#include <set>
#include <string>
int main() {
    int s, n, m;
    std::cin >> s;
    while (s-- && std::cin >> n >> m) {
        std::string g(m + 1, '#'), row, ans = "Impossible";
        for (int i = 0; i < n; i++) {
            std::cin >> row;
            g += row + '#';
        }
        g.append(m + 1, '#');
        std::set<std::pair<int, int>> q;
        q.emplace(0, int(g.find('r')));
        g[g.find('r')] = '#';
        while (!q.empty()) {
            int t = q.begin()->first, p = q.begin()->second;
            q.erase(q.begin());
            for (int v : {p + 1, p + m + 1, p - 1, p - m - 1}) {
                if (g[v] == 'a')
                    ans = std::to_string(t + 1);
                else if (g[v] != '#') {
                    q.emplace(t + (g[v] == 'x' ? 2 : 1), v);
                    g[v] = '#';
                }
            }
        }
        std::cout << ans << '\n';
    }
}
