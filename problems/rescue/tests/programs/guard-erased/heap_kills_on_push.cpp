// Mistake: a guard turns into road when first pushed, so a second way in pays nothing.
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
typedef pair<int, int> pii;
int main() {
    int s, n, m, dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
    cin >> s;
    while (s-- && cin >> n >> m) {
        string g, row;
        for (int i = 0; i < n; i++) {
            cin >> row;
            g += row;
        }
        vector<bool> done(n * m);
        priority_queue<pii, vector<pii>, greater<pii>> q;
        q.push({0, int(g.find('r'))});
        int ans = -1;
        while (!q.empty()) {
            int t = q.top().first, u = q.top().second;
            q.pop();
            if (done[u]) continue;
            done[u] = true;
            if (g[u] == 'a') {
                ans = t;
                break;
            }
            for (int k = 0; k < 4; k++) {
                int x = u / m + dx[k], y = u % m + dy[k], v = x * m + y;
                if (x < 0 || x >= n || y < 0 || y >= m || g[v] == '#' || done[v]) continue;
                if (g[v] == 'x') {
                    g[v] = '@';
                    q.push({t + 2, v});
                } else
                    q.push({t + 1, v});
            }
        }
        if (ans < 0)
            cout << "Impossible\n";
        else
            cout << ans << "\n";
    }
}
