// Mistake: walks down the distances from the goal, printing as it goes; (0, 0) is printed apart,
// before the loop, so the rest comes out backwards.
#include <cstdio>
#include <cstdlib>
bool adjacent(int a, int b) { return abs(a / 5 - b / 5) + abs(a % 5 - b % 5) == 1; }
int main() {
    int wall[25], dist[25] = {1};
    for (int& w : wall)
        if (scanf("%d", &w) != 1) return 0;
    for (int t = 1; t < 25; t++)
        for (int a = 0; a < 25; a++)
            for (int b = 0; b < 25; b++)
                if (dist[a] == t && !dist[b] && !wall[b] && adjacent(a, b)) dist[b] = t + 1;
    puts("(0, 0)");
    for (int p = 24; p != 0;) {
        printf("(%d, %d)\n", p / 5, p % 5);
        int b = 0;
        while (!adjacent(p, b) || dist[b] != dist[p] - 1) b++;
        p = b;
    }
}
