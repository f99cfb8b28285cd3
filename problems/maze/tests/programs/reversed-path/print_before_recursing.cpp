// Mistake: the recursive printer writes a cell before its parent instead of after.
#include <iostream>
#include <map>
#include <queue>
using namespace std;
typedef pair<int, int> Cell;
map<Cell, Cell> parent;
void print(Cell p) {
    cout << "(" << p.first - 1 << ", " << p.second - 1 << ")" << endl;
    if (p != Cell(1, 1)) print(parent[p]);
}
int main() {
    map<Cell, bool> open;
    for (int i = 1, v; i <= 5; i++)
        for (int j = 1; j <= 5; j++) {
            cin >> v;
            open[{i, j}] = !v;
        }
    queue<Cell> q;
    for (q.push({1, 1}); !q.empty(); q.pop()) {
        int i = q.front().first, j = q.front().second;
        for (Cell c : {Cell(i, j + 1), Cell(i + 1, j), Cell(i, j - 1), Cell(i - 1, j)})
            if (open[c] && parent.emplace(c, q.front()).second) q.push(c);
    }
    print({5, 5});
}
