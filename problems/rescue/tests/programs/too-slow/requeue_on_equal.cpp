// Mistake: <= where < was meant, so a cell is queued once for every equally good route.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
int main() {
    int s, n, m;
    cin >> s;
    while (s-- && cin >> n >> m) {
        string g(m + 1, '#'), row;
        for (int i = 0; i < n; i++) {
            cin >> row;
            g += row + "#";
        }
        g += string(m + 1, '#');
        vector<int> d(g.size(), 1000000);
        queue<int> q;
        q.push(int(g.find('r')));
        d[q.front()] = 0;
        while (!q.empty()) {
            int u = q.front();
            q.pop();
            for (int v : {u - 1, u + 1, u - m - 1, u + m + 1}) {
                int t = d[u] + 1 + (g[v] == 'x');
                if (g[v] != '#' && t <= d[v]) {
                    d[v] = t;
                    q.push(v);
                }
            }
        }
        int ans = d[g.find('a')];
        cout << (ans == 1000000 ? "Impossible" : to_string(ans)) << endl;
    }
}
