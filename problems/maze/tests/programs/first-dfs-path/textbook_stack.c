/* Mistake: the stack-and-direction maze walk finds a path, not the shortest. */
#include <stdio.h>
struct box {
    int i, j, dir;
} st[30];
int pass[7][7];
int main(void) {
    const int di[] = {-1, 0, 1, 0}, dj[] = {0, 1, 0, -1};
    int top = 0, v;
    for (int i = 1; i <= 5; i++)
        for (int j = 1; j <= 5; j++) pass[i][j] = scanf("%d", &v) == 1 && !v;
    st[0] = (struct box){1, 1, 0};
    pass[1][1] = 0;
    while (st[top].i != 5 || st[top].j != 5) {
        if (st[top].dir == 4) {
            top--;
            continue;
        }
        int d = st[top].dir++, i = st[top].i + di[d], j = st[top].j + dj[d];
        if (pass[i][j]) {
            pass[i][j] = 0;
            st[++top] = (struct box){i, j, 0};
        }
    }
    for (int k = 0; k <= top; k++) printf("(%d, %d)\n", st[k].i - 1, st[k].j - 1);
    return 0;
}
