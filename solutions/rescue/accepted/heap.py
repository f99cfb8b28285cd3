# Rescue, with a priority queue in Python.
#
# Idea: BFS, but always go on from the cell with the earliest time.
# Invariant: cells leave the heap in order of time, so the first way into a cell is the quickest.
# Cost: O(NM log NM) time and O(NM) memory.

import heapq
import sys
from typing import List


# The least time from the knight to the princess, or -1.
def least_time(grid: List[str]) -> int:
    # One long list with walls between the rows and at both ends. A neighbour is then one addition
    # away and needs no bounds check, which matters in a slow language.
    width = len(grid[0]) + 1
    cells = list("#" * width + "#".join(grid) + "#" * (width + 1))
    start = cells.index("r")
    goal = cells.index("a")
    cells[start] = "#"

    # Tuples compare by their first item, and heapq gives the smallest first. So time goes first,
    # and unlike in C++ nothing needs reversing.
    heap = [(0, start)]
    while heap:
        time, here = heapq.heappop(heap)
        if here == goal:
            return time
        for there in (here + 1, here + width, here - 1, here - width):
            if cells[there] != "#":
                heapq.heappush(heap, (time + (2 if cells[there] == "x" else 1), there))
                # Walling a cell up marks it as seen. Do it after reading its cost.
                cells[there] = "#"
    return -1


def main() -> None:
    # Reading everything at once is much faster than input(), and ignores stray spaces.
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        rows = int(next(words))
        # The number of columns, which the rows show anyway.
        next(words)
        time = least_time([next(words) for _ in range(rows)])
        print("Impossible" if time < 0 else time)


main()
