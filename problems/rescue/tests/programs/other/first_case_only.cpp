// Mistake: returns from main on reaching the princess, so later cases get no answer.
#include <cstdio>
#include <queue>
char g[40000];
int main() {
    int s, n, m;
    if (scanf("%d", &s) != 1) return 0;
    while (s-- && scanf("%d%d", &n, &m) == 2) {
        std::priority_queue<std::pair<int, int>> q;
        for (int p = 0; p < n * m; p++)
            if (scanf(" %c", g + p) == 1 && g[p] == 'r') q.push({0, p});
        while (!q.empty()) {
            int t = -q.top().first, p = q.top().second;
            q.pop();
            if (g[p] == '#') continue;
            if (g[p] == 'a') {
                printf("%d\n", t);
                return 0;
            }
            t += g[p] == 'x' ? 2 : 1;
            g[p] = '#';
            if (p % m) q.push({-t, p - 1});
            if ((p + 1) % m) q.push({-t, p + 1});
            if (p >= m) q.push({-t, p - m});
            if (p + m < n * m) q.push({-t, p + m});
        }
        puts("Impossible");
    }
}
