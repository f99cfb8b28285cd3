// Mistake: a plain queue, marked on pop; the fight is paid for when the cell is expanded.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
int main() {
    int s, n, m;
    std::cin >> s;
    while (s-- && std::cin >> n >> m) {
        std::vector<std::string> g(n);
        std::queue<std::tuple<int, int, int>> q;
        for (int i = 0; i < n; i++) {
            std::cin >> g[i];
            for (int j = 0; j < m; j++)
                if (g[i][j] == 'r') q.emplace(i, j, 0);
        }
        std::string answer = "Impossible";
        for (; !q.empty(); q.pop()) {
            int i, j, t;
            std::tie(i, j, t) = q.front();
            if (i < 0 || i >= n || j < 0 || j >= m || g[i][j] == '#') continue;
            if (g[i][j] == 'a') {
                answer = std::to_string(t);
                break;
            }
            if (g[i][j] == 'x') t++;
            g[i][j] = '#';
            q.emplace(i + 1, j, t + 1);
            q.emplace(i, j - 1, t + 1);
            q.emplace(i - 1, j, t + 1);
            q.emplace(i, j + 1, t + 1);
        }
        std::cout << answer << '\n';
    }
}
