/* Mistake: prints the whole queue array after the search, as if it were the path. */
#include <stdio.h>
int main(void) {
    int wall[25], q[25] = {0}, tail = 1;
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    for (int i = 0; i < 25; i++)
        if (scanf("%d", wall + i) != 1) return 0;
    wall[0] = 1;
    for (int head = 0; head < tail; head++)
        for (int k = 0; k < 4; k++) {
            int r = q[head] / 5 + dr[k], c = q[head] % 5 + dc[k];
            if (r < 0 || r > 4 || c < 0 || c > 4 || wall[r * 5 + c]) continue;
            wall[r * 5 + c] = 1;
            q[tail++] = r * 5 + c;
        }
    for (int i = 0; i < tail; i++) printf("(%d, %d)\n", q[i] / 5, q[i] % 5);
    return 0;
}
