// Mistake: relies on zeros round the grid instead of bounds, but a larger earlier grid is still
// there.
#include <functional>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
int cost[202 * 202];
int main() {
    int s, n, m;
    cin >> s;
    while (s-- && cin >> n >> m) {
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> q;
        vector<bool> seen(202 * 202);
        int goal = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                char c;
                cin >> c;
                cost[i * 202 + j] = c == '#' ? 0 : c == 'x' ? 2 : 1;
                if (c == 'r') q.emplace(0, i * 202 + j);
                if (c == 'a') goal = i * 202 + j;
            }
        while (!q.empty() && q.top().second != goal) {
            int t = q.top().first, u = q.top().second;
            q.pop();
            for (int v : {u + 1, u + 202, u - 1, u - 202})
                if (cost[v] && !seen[v]) {
                    seen[v] = true;
                    q.emplace(t + cost[v], v);
                }
        }
        if (q.empty())
            cout << "Impossible\n";
        else
            cout << q.top().first << '\n';
    }
}
