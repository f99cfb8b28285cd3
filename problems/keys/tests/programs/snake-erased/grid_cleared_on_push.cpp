// Wrong: a killed snake is wiped from the grid for all routes.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct Node {
    int x, y, k, s, t;
    bool operator<(const Node& o) const { return t > o.t; }
};
char g[105][105];
int id[105][105], n, m;
int dist[101][101][10][32];
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
int bfs(int sx, int sy) {
    memset(dist, 0x3f, sizeof(dist[0]) * (size_t)n);
    priority_queue<Node> q;
    q.push({sx, sy, 0, 0, 0});
    dist[sx][sy][0][0] = 0;
    while (!q.empty()) {
        Node u = q.top();
        q.pop();
        if (g[u.x][u.y] == 'T' && u.k == m) return u.t;
        for (int i = 0; i < 4; i++) {
            Node v = {u.x + dx[i], u.y + dy[i], u.k, u.s, u.t + 1};
            if (v.x < 0 || v.y < 0 || v.x >= n || v.y >= n) continue;
            char c = g[v.x][v.y];
            if (c == '#') continue;
            if (c == 'S') {
                g[v.x][v.y] = '.';
                v.t++;
            }
            if (v.k < m && c == '1' + v.k) v.k++;
            if (dist[v.x][v.y][v.k][v.s] <= v.t) continue;
            dist[v.x][v.y][v.k][v.s] = v.t;
            q.push(v);
        }
    }
    return -1;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        int sx = 0, sy = 0, cnt = 0;
        for (int i = 0; i < n; i++) {
            if (scanf("%103s", g[i]) != 1) return 0;
            for (int j = 0; j < n; j++) {
                if (g[i][j] == 'K') {
                    sx = i;
                    sy = j;
                }
                if (g[i][j] == 'S') id[i][j] = cnt++;
            }
        }
        int r = bfs(sx, sy);
        if (r < 0)
            puts("impossible");
        else
            printf("%d\n", r);
    }
}
