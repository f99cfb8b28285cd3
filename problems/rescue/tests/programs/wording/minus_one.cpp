// Mistake: prints the search's -1 instead of Impossible.
#include <iostream>
#include <queue>
using namespace std;
char c[202][202];
struct Walker {
    int r, k, t;
    char ground;
};
int bfs(Walker first, int n, int m) {
    const int dr[] = {-1, 1, 0, 0}, dk[] = {0, 0, -1, 1};
    queue<Walker> q;
    for (q.push(first); !q.empty(); q.pop()) {
        Walker w = q.front();
        if (w.ground == 'a') return w.t;
        if (w.ground == 'x') {
            q.push({w.r, w.k, w.t + 1, '@'});
            continue;
        }
        for (int i = 0; i < 4; i++) {
            int r = w.r + dr[i], k = w.k + dk[i];
            if (r < 1 || r > n || k < 1 || k > m || c[r][k] == '#') continue;
            q.push({r, k, w.t + 1, c[r][k]});
            c[r][k] = '#';
        }
    }
    return -1;
}
int main() {
    int s, n, m;
    cin >> s;
    while (s-- && cin >> n >> m) {
        Walker first{};
        for (int r = 1; r <= n; r++)
            for (int k = 1; k <= m; k++)
                if (cin >> c[r][k] && c[r][k] == 'r') first = {r, k, 0, 'r'};
        cout << bfs(first, n, m) << endl;
    }
}
