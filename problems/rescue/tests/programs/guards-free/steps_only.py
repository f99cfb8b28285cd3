# Mistake: treats a guard as road.
import sys


def main() -> None:
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        n, m = int(next(words)), int(next(words))
        grid = "".join(next(words) + "#" for _ in range(n)) + "#" * (m + 1)
        steps = [-1] * len(grid)
        order = [grid.index("r")]
        steps[order[0]] = 0
        for p in order:
            for v in (p - m - 1, p + m + 1, p - 1, p + 1):
                if grid[v] != "#" and steps[v] < 0:
                    steps[v] = steps[p] + 1
                    order.append(v)
        answer = steps[grid.index("a")]
        print(answer if answer >= 0 else "Impossible")


main()
