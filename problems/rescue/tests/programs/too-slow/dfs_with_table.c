/* Mistake: depth-first search with a table of best times revisits cells far too often. */
#include <stdio.h>
#include <string.h>
static char g[203][203];
static int low[203][203];
static void walk(int r, int c, int t) {
    if (g[r][c] == 0 || g[r][c] == '#') return;
    if (g[r][c] == 'x') t++;
    if (t >= low[r][c]) return;
    low[r][c] = t;
    walk(r, c - 1, t + 1);
    walk(r, c + 1, t + 1);
    walk(r - 1, c, t + 1);
    walk(r + 1, c, t + 1);
}
int main(void) {
    int s, n, m;
    if (scanf("%d", &s) != 1) return 0;
    while (s-- && scanf("%d%d", &n, &m) == 2) {
        int ar = 0, ac = 0, kr = 0, kc = 0;
        memset(g, 0, sizeof g);
        memset(low, 0x3f, sizeof low);
        for (int r = 1; r <= n; r++) {
            if (scanf("%s", g[r] + 1) != 1) return 0;
            for (int c = 1; c <= m; c++) {
                if (g[r][c] == 'a') {
                    ar = r;
                    ac = c;
                }
                if (g[r][c] == 'r') {
                    kr = r;
                    kc = c;
                }
            }
        }
        walk(ar, ac, 0);
        if (low[kr][kc] == 0x3f3f3f3f)
            puts("Impossible");
        else
            printf("%d\n", low[kr][kc]);
    }
    return 0;
}
