"""A graph on which Dijkstra's algorithm must skip stale entries. Usage: hub.py TOWNS SEED

Towns 1, 2, 3 and so on form a cheap chain. Each makes the last town, the hub, a lower offer than the
one before did, so the hub enters the heap once for each. It also has a road back to each.
"""

import random
import sys

MOST_ROADS = 200_000

chain = max(1, min(int(sys.argv[1]) - 1, MOST_ROADS // 3))
hub = chain + 1
roads = [(town, town + 1, 1) for town in range(1, chain)]
roads += [(town, hub, 3 * chain - 2 * town) for town in range(1, hub)]
roads += [(hub, town, 1) for town in range(1, hub)]

# Unlike shuffle, random() gives the same numbers in every version of Python.
draw = random.Random(int(sys.argv[2]))
roads.sort(key=lambda _: draw.random())
print(hub, len(roads))
print("\n".join(f"{start} {end} {toll}" for start, end, toll in roads))
