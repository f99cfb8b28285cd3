// Mistake: walls a cell off before asking whether it held a guard, so none is ever found.
#include <iostream>
#include <map>
using namespace std;
char room[202][202];
int main() {
    int s, n, m;
    cin >> s;
    while (s-- && cin >> n >> m) {
        multimap<int, pair<int, int>> open;
        pair<int, int> knight;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                cin >> room[i][j];
                if (room[i][j] == 'a') open.insert({0, {i, j}});
                if (room[i][j] == 'r') knight = {i, j};
            }
        while (!open.empty() && open.begin()->second != knight) {
            auto u = *open.begin();
            open.erase(open.begin());
            for (int k = 0; k < 4; k++) {
                int x = u.second.first + (k == 0) - (k == 1),
                    y = u.second.second + (k == 2) - (k == 3);
                if (x < 0 || y < 0 || x >= n || y >= m || room[x][y] == '#') continue;
                room[x][y] = '#';
                open.insert({u.first + (room[x][y] == 'x' ? 2 : 1), {x, y}});
            }
        }
        if (open.empty())
            cout << "Impossible\n";
        else
            cout << open.begin()->first << "\n";
    }
}
