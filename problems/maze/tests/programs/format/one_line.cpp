// Mistake: no line break after each cell.
#include <cstdio>
int main() {
    int wall[25], toward[25], q[25] = {24}, n = 1, d[] = {0, 1, 0, -1, 0};
    for (int& w : wall)
        if (scanf("%d", &w) != 1) return 0;
    wall[24] = 1;
    toward[24] = -1;
    for (int h = 0; h < n; h++)
        for (int k = 0; k < 4; k++) {
            int r = q[h] / 5 + d[k], c = q[h] % 5 + d[k + 1], v = r * 5 + c;
            if (r < 0 || c < 0 || r > 4 || c > 4 || wall[v]) continue;
            wall[v] = 1;
            toward[v] = q[h];
            q[n++] = v;
        }
    for (int p = 0; p >= 0; p = toward[p]) printf("(%d, %d)", p / 5, p % 5);
}
