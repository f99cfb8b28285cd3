// Mistake: "infinity" is 9999, less than the time of a long route.
#include <algorithm>
#include <cstdio>
#include <queue>
const int INF = 9999;
char g[40000];
int dist[40000];
int main() {
    int s, n, m, dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    if (scanf("%d", &s) != 1) return 0;
    while (s-- && scanf("%d%d", &n, &m) == 2) {
        std::priority_queue<std::pair<int, int>> q;
        std::fill(dist, dist + n * m, INF);
        int goal = 0;
        for (int p = 0; p < n * m; p++) {
            if (scanf(" %c", g + p) != 1) return 0;
            if (g[p] == 'r') q.push({0, p}), dist[p] = 0;
            if (g[p] == 'a') goal = p;
        }
        while (!q.empty()) {
            int u = q.top().second;
            q.pop();
            for (int k = 0; k < 4; k++) {
                int r = u / m + dr[k], c = u % m + dc[k], v = r * m + c;
                if (r < 0 || r >= n || c < 0 || c >= m || g[v] == '#') continue;
                int t = dist[u] + 1 + (g[v] == 'x');
                if (t < dist[v]) {
                    dist[v] = t;
                    q.push({-t, v});
                }
            }
        }
        if (dist[goal] == INF)
            puts("Impossible");
        else
            printf("%d\n", dist[goal]);
    }
}
