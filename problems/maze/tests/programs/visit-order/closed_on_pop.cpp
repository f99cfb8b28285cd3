// Mistake: collects cells in the order they are closed and prints that list.
#include <cstdio>
#include <deque>
#include <vector>
struct P {
    int r, c;
};
bool open_cell[7][7];
int main() {
    for (int r = 1, v; r <= 5; r++)
        for (int c = 1; c <= 5; c++) open_cell[r][c] = scanf("%d", &v) == 1 && v == 0;
    std::deque<P> q{{1, 1}};
    std::vector<P> path;
    while (open_cell[5][5]) {
        P p = q.front();
        q.pop_front();
        if (!open_cell[p.r][p.c]) continue;
        open_cell[p.r][p.c] = false;
        path.push_back(p);
        q.insert(q.end(), {{p.r + 1, p.c}, {p.r - 1, p.c}, {p.r, p.c + 1}, {p.r, p.c - 1}});
    }
    for (P p : path) printf("(%d, %d)\n", p.r - 1, p.c - 1);
}
