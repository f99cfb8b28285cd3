// Mistake: a 1-based grid with 0-based upper bounds, so the last row and column are left out.
#include <iostream>
#include <queue>
using namespace std;
struct S {
    int x, y, t;
};
bool operator<(S a, S b) { return a.t > b.t; }
char g[202][202];
int main() {
    int s, n, m, d[] = {-1, 0, 1, 0, -1};
    cin >> s;
    while (s-- && cin >> n >> m) {
        priority_queue<S> q;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                if (cin >> g[i][j] && g[i][j] == 'r') q.push({i, j, 0});
        int ans = -1;
        while (!q.empty() && ans < 0) {
            S u = q.top();
            q.pop();
            for (int k = 0; k < 4; k++) {
                int x = u.x + d[k], y = u.y + d[k + 1];
                if (x < 1 || y < 1 || x >= n || y >= m || g[x][y] == '#') continue;
                if (g[x][y] == 'a') ans = u.t + 1;
                q.push({x, y, u.t + 1 + (g[x][y] == 'x')});
                g[x][y] = '#';
            }
        }
        if (ans < 0)
            cout << "Impossible\n";
        else
            cout << ans << "\n";
    }
}
