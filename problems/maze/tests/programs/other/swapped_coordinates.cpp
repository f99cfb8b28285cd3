// Mistake: prints (column, row).
#include <iostream>
#include <queue>
#include <vector>
struct Point {
    int x, y;
};
int main() {
    int a[5][5];
    for (int y = 0; y < 5; y++)
        for (int x = 0; x < 5; x++) std::cin >> a[y][x];
    std::queue<std::vector<Point>> q;
    for (q.push({Point{0, 0}}); q.front().back().x + q.front().back().y < 8; q.pop()) {
        Point p = q.front().back();
        for (Point v : {Point{p.x + 1, p.y}, {p.x - 1, p.y}, {p.x, p.y + 1}, {p.x, p.y - 1}}) {
            if (v.x < 0 || v.y < 0 || v.x > 4 || v.y > 4 || a[v.y][v.x]) continue;
            a[v.y][v.x] = 1;
            q.push(q.front());
            q.back().push_back(v);
        }
    }
    for (Point p : q.front()) std::cout << "(" << p.x << ", " << p.y << ")\n";
}
