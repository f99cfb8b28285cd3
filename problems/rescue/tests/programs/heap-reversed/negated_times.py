# Mistake: negates the times as one would in C++, though heapq already gives the smallest first.
import heapq


def fastest(g: list[str], n: int, m: int) -> str:
    heap = [(0, i, g[i].index("r")) for i in range(n) if "r" in g[i]]
    seen = {heap[0][1:]}
    while heap:
        key, i, j = heapq.heappop(heap)
        if g[i][j] == "a":
            return str(-key)
        for y, x in ((i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1)):
            if 0 <= y < n and 0 <= x < m and g[y][x] != "#" and (y, x) not in seen:
                seen.add((y, x))
                heapq.heappush(heap, (key - (2 if g[y][x] == "x" else 1), y, x))
    return "Impossible"


for _ in range(int(input())):
    h, w = map(int, input().split())
    print(fastest([input() for _ in range(h)], h, w))
