// Mistake: the comma is a full-width one, with no space after it.
#include <iostream>
#include <vector>
using namespace std;
int g[5][5];
vector<int> shortest;
void dfs(int r, int c, vector<int> way) {
    if (r < 0 || r > 4 || c < 0 || c > 4 || g[r][c]) return;
    way.push_back(r * 5 + c);
    if (r + c == 8 && (shortest.empty() || way.size() < shortest.size())) shortest = way;
    g[r][c] = 1;
    for (int d : {1, -1}) {
        dfs(r, c + d, way);
        dfs(r + d, c, way);
    }
    g[r][c] = 0;
}
int main() {
    for (auto& row : g)
        for (int& v : row) cin >> v;
    dfs(0, 0, {});
    for (int p : shortest) cout << "(" << p / 5 << "，" << p % 5 << ")" << endl;
}
