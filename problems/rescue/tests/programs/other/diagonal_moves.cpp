// Mistake: moves in eight directions.
#include <iostream>
#include <map>
#include <string>
using namespace std;
string g[200];
int main() {
    int s, n, m;
    cin >> s;
    while (s-- && cin >> n >> m) {
        multimap<int, int> q;
        for (int i = 0; i < n; i++) {
            cin >> g[i];
            for (int j = 0; j < m; j++)
                if (g[i][j] == 'r') q.emplace(0, i * m + j);
        }
        int ans = 0;
        for (; !q.empty() && !ans; q.erase(q.begin())) {
            int t = q.begin()->first, i = q.begin()->second / m, j = q.begin()->second % m;
            for (int x = i - 1; x <= i + 1; x++)
                for (int y = j - 1; y <= j + 1; y++) {
                    if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == '#') continue;
                    if (g[x][y] == 'a') ans = t + 1;
                    q.emplace(t + 1 + (g[x][y] == 'x'), x * m + y);
                    g[x][y] = '#';
                }
        }
        cout << (ans ? to_string(ans) : "Impossible") << '\n';
    }
}
