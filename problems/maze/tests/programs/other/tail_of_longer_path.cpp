// Mistake: a shorter path is copied over a longer one, whose tail stays and is printed.
#include <cstdio>
int a[5][5], cur[26], saved[26], best = 99;
void dfs(int r, int c, int n) {
    if (r < 0 || c < 0 || r > 4 || c > 4 || a[r][c]) return;
    cur[n++] = r * 5 + c + 1;
    if (r == 4 && c == 4) {
        if (n < best) {
            best = n;
            for (int i = 0; i < n; i++) saved[i] = cur[i];
        }
        return;
    }
    a[r][c] = 1;
    dfs(r, c + 1, n);
    dfs(r + 1, c, n);
    dfs(r, c - 1, n);
    dfs(r - 1, c, n);
    a[r][c] = 0;
}
int main() {
    for (int i = 0; i < 25; i++)
        if (scanf("%d", &a[i / 5][i % 5]) != 1) return 0;
    dfs(0, 0, 0);
    for (int i = 0; saved[i]; i++) printf("(%d, %d)\n", (saved[i] - 1) / 5, (saved[i] - 1) % 5);
}
