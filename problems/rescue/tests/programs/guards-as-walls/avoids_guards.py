# Mistake: reads a guard as an obstacle to walk round.
def escape(grid: list[list[str]], n: int, m: int) -> int:
    front = [(i, j) for i in range(n) for j in range(m) if grid[i][j] == "r"]
    minutes = 0
    while front:
        minutes += 1
        fresh: list[tuple[int, int]] = []
        for i, j in front:
            for y, x in ((i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)):
                if 0 <= y < n and 0 <= x < m and grid[y][x] not in "#x":
                    if grid[y][x] == "a":
                        return minutes
                    grid[y][x] = "#"
                    fresh.append((y, x))
        front = fresh
    return 0


for _ in range(int(input())):
    height, width = map(int, input().split())
    print(escape([list(input()) for _ in range(height)], height, width) or "Impossible")
