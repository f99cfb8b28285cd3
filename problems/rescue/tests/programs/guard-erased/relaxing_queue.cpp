// Mistake: a re-relaxing queue removes each guard the first time it looks at one.
#include <iostream>
#include <queue>
using namespace std;
const int INF = 1000000000;
char cell[202][202];
int best[202][202], n, m;
queue<pair<int, int>> q;
void relax(int x, int y, int t) {
    if (x < 1 || x > n || y < 1 || y > m || cell[x][y] == '#') return;
    if (cell[x][y] == 'x') {
        t++;
        cell[x][y] = '@';
    }
    if (t < best[x][y]) {
        best[x][y] = t;
        q.push({x, y});
    }
}
int main() {
    int s;
    cin >> s;
    while (s-- && cin >> n >> m) {
        int ax = 0, ay = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                cin >> cell[i][j];
                best[i][j] = INF;
                if (cell[i][j] == 'r') relax(i, j, 0);
                if (cell[i][j] == 'a') ax = i, ay = j;
            }
        while (!q.empty()) {
            int x = q.front().first, y = q.front().second, t = best[x][y] + 1;
            q.pop();
            relax(x + 1, y, t);
            relax(x - 1, y, t);
            relax(x, y + 1, t);
            relax(x, y - 1, t);
        }
        if (best[ax][ay] == INF)
            cout << "Impossible" << endl;
        else
            cout << best[ax][ay] << endl;
    }
}
