// Mistake: SPFA with in-queue flags, from the princess, breaks when the knight is first popped.
#include <climits>
#include <cstdio>
#include <queue>
#include <vector>
int main() {
    int s, n, m;
    if (scanf("%d", &s) != 1) return 0;
    while (s-- && scanf("%d%d", &n, &m) == 2) {
        int w = m + 2, src = 0, dst = 0;
        std::vector<char> c((n + 2) * w, '#'), inq(c.size());
        std::vector<int> d(c.size(), INT_MAX);
        for (int i = 1; i <= n; i++)
            for (int p = i * w + 1; p <= i * w + m; p++) {
                if (scanf(" %c", &c[p]) != 1) return 0;
                if (c[p] == 'a') src = p;
                if (c[p] == 'r') dst = p;
            }
        std::queue<int> q;
        d[src] = 0;
        for (q.push(src); !q.empty(); q.pop()) {
            int u = q.front();
            inq[u] = 0;
            if (u == dst) break;
            for (int v : {u - w, u + 1, u + w, u - 1}) {
                int t = d[u] + (c[v] == 'x' ? 2 : 1);
                if (c[v] == '#' || t >= d[v]) continue;
                d[v] = t;
                if (!inq[v]) {
                    inq[v] = 1;
                    q.push(v);
                }
            }
        }
        if (d[dst] == INT_MAX)
            puts("Impossible");
        else
            printf("%d\n", d[dst]);
    }
}
