// Mistake: the search with parents has only the moves right and down.
#include <iostream>
#include <queue>
#include <vector>
std::vector<int> from(25, -1), wall(25);
void show(int p) {
    if (from[p] >= 0) show(from[p]);
    std::cout << '(' << p / 5 << ", " << p % 5 << ")\n";
}
int main() {
    for (int& w : wall) std::cin >> w;
    std::queue<int> q;
    for (q.push(0); !q.empty(); q.pop()) {
        int p = q.front();
        for (int v : {p % 5 < 4 ? p + 1 : 25, p + 5})
            if (v < 25 && !wall[v] && from[v] < 0) {
                from[v] = p;
                q.push(v);
            }
    }
    show(24);
}
