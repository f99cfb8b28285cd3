// Wrong: a typo in dy turns the up move into up-right.
#include <cstdio>
#include <queue>
using namespace std;
struct Node {
    int x, y, c, t;
};
char g[205][205];
bool vis[205][205][11];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {1, 0, -1, 1};
int main() {
    int m, n, T;
    if (scanf("%d%d%d", &m, &n, &T) != 3) return 0;
    queue<Node> q;
    for (int i = 0; i < m; i++) {
        if (scanf("%203s", g[i]) != 1) return 0;
        for (int j = 0; j < n; j++)
            if (g[i][j] == '@') {
                q.push({i, j, T, 0});
                vis[i][j][T] = true;
            }
    }
    while (!q.empty()) {
        Node u = q.front();
        q.pop();
        if (g[u.x][u.y] == '+') {
            printf("%d\n", u.t);
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            int x = u.x + dx[k], y = u.y + dy[k];
            if (x < 0 || y < 0 || x >= m || y >= n) continue;
            int c = u.c;
            if (g[x][y] == '#') c--;
            if (c < 0) continue;
            if (vis[x][y][c]) continue;
            vis[x][y][c] = true;
            q.push({x, y, c, u.t + 1});
        }
    }
    puts("-1");
}
