# Mistake: misspells Impossible.
def solve(n: int, m: int) -> str:
    g = list("".join(input() + "#" for _ in range(n)) + "#" * (m + 1))
    now = [g.index("r")]
    soon: list[int] = []
    t = 0
    while now or soon:
        later: list[int] = []
        for p in now:
            for v in (p + 1, p - 1, p + m + 1, p - m - 1):
                c = g[v]
                if c != "#":
                    if c == "a":
                        return str(t + 1)
                    (later if c == "x" else soon).append(v)
                    g[v] = "#"
        now, soon, t = soon, later, t + 1
    return "Imposible"


for _ in range(int(input())):
    print(solve(*map(int, input().split())))
