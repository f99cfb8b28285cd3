// Wrong: only new cells are tested for the border, never the start.
#include <deque>
#include <iostream>
#include <string>
struct Walker {
    int r, c;
    bool hero;
};
char grid[1002][1002];
int how[1002][1002];
int h, w;
const int DR[4] = {0, -1, 0, 1}, DC[4] = {-1, 0, 1, 0};
const char NAME[] = "LURD";
bool edge(int r, int c) { return r == 1 || c == 1 || r == h || c == w; }
int finish(int r, int c) {
    std::string back;
    while (grid[r][c] != 'A') {
        int d = how[r][c];
        back.push_back(NAME[d]);
        r -= DR[d];
        c -= DC[d];
    }
    std::cout << "YES\n" << back.size() << "\n";
    std::cout << std::string(back.rbegin(), back.rend()) << "\n";
    return 0;
}
int main() {
    std::ios::sync_with_stdio(false);
    std::cin >> h >> w;
    std::deque<Walker> line;
    Walker me{1, 1, true};
    for (int r = 1; r <= h; ++r)
        for (int c = 1; c <= w; ++c) {
            std::cin >> grid[r][c];
            if (grid[r][c] == 'M') line.push_back({r, c, false});
            if (grid[r][c] == 'A') me = {r, c, true};
        }
    line.push_back(me);
    while (!line.empty()) {
        Walker now = line.front();
        line.pop_front();
        for (int d = 0; d < 4; ++d) {
            int r = now.r + DR[+d], c = now.c + DC[+d];
            if (grid[r][c] != '.') continue;
            grid[r][c] = 'x';
            how[r][c] = d;
            if (now.hero && edge(r, c)) return finish(r, c);
            line.push_back({r, c, now.hero});
        }
    }
    std::cout << "NO\n";
}
