// Mistake: the found flag is never lowered, so after one success Impossible is never printed.
#include <iostream>
#include <set>
#include <string>
#include <tuple>
using namespace std;
string g[200];
bool found;
int main() {
    int s, n, m;
    cin >> s;
    while (s-- && cin >> n >> m) {
        set<tuple<int, int, int>> open;
        for (int i = 0; i < n; i++) {
            cin >> g[i];
            if (g[i].find('a') != string::npos) open.emplace(0, i, int(g[i].find('a')));
        }
        while (!open.empty()) {
            int t, i, j;
            tie(t, i, j) = *open.begin();
            open.erase(open.begin());
            if (i < 0 || j < 0 || i >= n || j >= m || g[i][j] == '#') continue;
            if (g[i][j] == 'r') {
                found = true;
                cout << t << '\n';
                break;
            }
            t += g[i][j] == 'x' ? 2 : 1;
            g[i][j] = '#';
            for (int e : {-1, 1}) {
                open.emplace(t, i + e, j);
                open.emplace(t, i, j + e);
            }
        }
        if (!found) cout << "Impossible\n";
    }
}
