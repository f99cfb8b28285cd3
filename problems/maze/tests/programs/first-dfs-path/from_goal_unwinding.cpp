// Mistake: searches depth first from the goal and prints the first path while unwinding.
#include <cstdio>
int blocked[5][5];
bool back(int r, int c) {
    if (r < 0 || r > 4 || c < 0 || c > 4 || blocked[r][c]) return false;
    blocked[r][c] = 1;
    if (r + c == 0 || back(r - 1, c) || back(r, c - 1) || back(r + 1, c) || back(r, c + 1)) {
        printf("(%d, %d)\n", r, c);
        return true;
    }
    return false;
}
int main() {
    for (auto& row : blocked)
        for (int& v : row)
            if (scanf("%d", &v) != 1) return 0;
    back(4, 4);
}
