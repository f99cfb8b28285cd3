// Wrong: the last column is tested as m, so it is never an exit.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <string>
using namespace std;
const int INF = 1000000000;
int n, m, dm[1005][1005], da[1005][1005], from[1005][1005];
char g[1005][1005];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
bool ok(int x, int y) { return x >= 0 && y >= 0 && x < n && y < m && g[x][y] != '#'; }
int main() {
    if (scanf("%d %d", &n, &m) != 2) return 0;
    queue<pair<int, int>> q;
    int ax = 0, ay = 0;
    for (int i = 0; i < n; i++) {
        if (scanf("%1003s", g[i]) != 1) return 0;
        for (int j = 0; j < m; j++) {
            dm[i][j] = da[i][j] = INF;
            if (g[i][j] == 'A') {
                ax = i;
                ay = j;
            }
            if (g[i][j] == 'M') {
                dm[i][j] = 0;
                q.push({i, j});
            }
        }
    }
    while (!q.empty()) {  // monsters
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int u = x + dx[k], v = y + dy[k];
            if (ok(u, v) && dm[u][v] == INF) {
                dm[u][v] = dm[x][y] + 1;
                q.push({u, v});
            }
        }
    }
    da[ax][ay] = 0;
    q.push({ax, ay});
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        if (x == 0 || y == 0 || x == n - 1 || y == m) {
            string s;
            while (x != ax || y != ay) {
                int k = from[x][y];
                s += "DURL"[k];
                x -= dx[k];
                y -= dy[k];
            }
            reverse(s.begin(), s.end());
            printf("YES\n%d\n%s\n", (int)s.size(), s.c_str());
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            int u = x + dx[k], v = y + dy[k];
            if (!ok(u, v) || da[u][v] != INF) continue;
            if (da[x][y] + 1 >= dm[u][v]) continue;
            da[u][v] = da[x][y] + 1;
            from[u][v] = k;
            q.push({u, v});
        }
    }
    puts("NO");
}
