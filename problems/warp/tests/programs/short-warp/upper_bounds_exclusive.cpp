// Wrong: the warp misses the last row and column of its square.
#include <cstdio>
#include <deque>
using namespace std;
const int INF = 1 << 29;
char s[1005][1005];
int d[1005][1005], H, W;
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
bool road(int x, int y) { return x >= 1 && y >= 1 && x <= H && y <= W && s[x][y] == '.'; }
int main() {
    int sx, sy, gx, gy;
    if (scanf("%d%d%d%d%d%d", &H, &W, &sx, &sy, &gx, &gy) != 6) return 0;
    for (int i = 1; i <= H; i++) {
        if (scanf("%1002s", s[i] + 1) != 1) return 0;
        for (int j = 1; j <= W; j++) d[i][j] = INF;
    }
    deque<pair<int, int>> q;
    d[sx][sy] = 0;
    q.push_back({sx, sy});
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop_front();
        if (x == gx && y == gy) break;
        for (int k = 0; k < 4; k++) {
            int u = x + dx[k], v = y + dy[k];
            if (road(u, v) && d[u][v] > d[x][y]) {
                d[u][v] = d[x][y];
                q.push_front({u, v});
            }
        }
        for (int u = x - 2; u < x + 2; u++)
            for (int v = y - 2; v < y + 2; v++)
                if (road(u, v) && d[u][v] > d[x][y] + 1) {
                    d[u][v] = d[x][y] + 1;
                    q.push_back({u, v});
                }
    }
    printf("%d\n", d[gx][gy] == INF ? -1 : d[gx][gy]);
}
