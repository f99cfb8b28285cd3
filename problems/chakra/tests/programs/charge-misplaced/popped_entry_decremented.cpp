// Wrong: the charge comes off the popped entry, so later neighbours pay too.
#include <iostream>
#include <queue>
#include <tuple>
char a[202][202];
int best[202][202];  // most charges brought here so far
int rows, cols, charges;
int search(int sr, int sc) {
    const int step[5] = {0, 1, 0, -1, 0};
    std::queue<std::tuple<int, int, int>> open;
    open.emplace(sr, sc, charges);
    best[sr][sc] = charges;
    for (int time = 1; !open.empty(); ++time) {
        for (auto count = open.size(); count > 0; --count) {
            int r, c, have;
            std::tie(r, c, have) = open.front();
            open.pop();
            for (int d = 0; d < 4; ++d) {
                int nr = r + step[d], nc = c + step[d + 1];
                if (nr < 1 || nr > rows || nc < 1 || nc > cols) continue;
                if (a[nr][nc] == '+') return time;
                int rest = have;
                if (a[nr][nc] == '#') {
                    if (have == 0) continue;
                    rest = --have;
                }
                if (rest <= best[nr][nc]) continue;
                best[nr][nc] = rest;
                open.emplace(nr, nc, rest);
            }
        }
    }
    return -1;
}
int main() {
    std::cin >> rows >> cols >> charges;
    int sr = 1, sc = 1;
    for (int r = 1; r <= rows; ++r)
        for (int c = 1; c <= cols; ++c) {
            std::cin >> a[r][c];
            best[r][c] = -1;
            if (a[r][c] == '@') {
                sr = r;
                sc = c;
            }
        }
    std::cout << search(sr, sc) << std::endl;
}
