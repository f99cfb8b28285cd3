# Mistake: improves times through a plain queue, but returns as soon as the princess is next door.
from collections import deque


def least(g: list[str], n: int, m: int) -> str:
    best = [[10**9] * m for _ in range(n)]
    q = deque((i, g[i].find("r")) for i in range(n) if "r" in g[i])
    best[q[0][0]][q[0][1]] = 0
    while q:
        i, j = q.popleft()
        for y, x in ((i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)):
            if 0 <= y < n and 0 <= x < m and g[y][x] != "#":
                t = best[i][j] + 1 + (g[y][x] == "x")
                if g[y][x] == "a":
                    return str(t)
                if t < best[y][x]:
                    best[y][x] = t
                    q.append((y, x))
    return "Impossible"


for _ in range(int(input())):
    h, w = map(int, input().split())
    print(least([input() for _ in range(h)], h, w))
