/* Mistake: a first-in first-out array, searched from the princess, ignores time order. */
#include <stdio.h>
#include <string.h>
static char map[203][203];
static int qx[40005], qy[40005], qt[40005];
static const int dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int main(void) {
    int cases, n, m;
    if (scanf("%d", &cases) != 1) return 0;
    while (cases-- && scanf("%d%d", &n, &m) == 2) {
        int head = 0, tail = 1, ans = -1;
        memset(map, '#', sizeof map);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                if (scanf(" %c", &map[i][j]) != 1) return 0;
                if (map[i][j] == 'a') {
                    qx[0] = i;
                    qy[0] = j;
                    qt[0] = 0;
                    map[i][j] = '#';
                }
            }
        for (; head < tail && ans < 0; head++)
            for (int k = 0; k < 4; k++) {
                int x = qx[head] + dir[k][0], y = qy[head] + dir[k][1];
                if (map[x][y] == '#') continue;
                if (map[x][y] == 'r') ans = qt[head] + 1;
                qx[tail] = x;
                qy[tail] = y;
                qt[tail++] = qt[head] + 1 + (map[x][y] == 'x');
                map[x][y] = '#';
            }
        if (ans < 0)
            puts("Impossible");
        else
            printf("%d\n", ans);
    }
    return 0;
}
