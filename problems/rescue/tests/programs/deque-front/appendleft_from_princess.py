# Mistake: appendleft for a move that costs 1, which only works for a move that costs 0.
from collections import deque


def search(g: list[str], n: int, m: int) -> int:
    q = deque((i, row.index("a"), 0) for i, row in enumerate(g) if "a" in row)
    seen = {q[0][:2]}
    while q:
        i, j, t = q.popleft()
        for y, x in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
            if not (0 <= y < n and 0 <= x < m) or (y, x) in seen:
                continue
            seen.add((y, x))
            if g[y][x] == "r":
                return t + 1
            if g[y][x] == "@":
                q.appendleft((y, x, t + 1))
            elif g[y][x] == "x":
                q.append((y, x, t + 2))
    return -1


for _ in range(int(input())):
    a, b = map(int, input().split())
    result = search([input() for _ in range(a)], a, b)
    print("Impossible" if result < 0 else result)
