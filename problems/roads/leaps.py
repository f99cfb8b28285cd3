"""A graph that is slow even for SPFA with a cleverer queue. Usage: leaps.py TOWNS SEED

The towns form a chain, and each also has a road that leaps a little way along it, at twice the
chain's price. A search that does not go by cost runs ahead on the leaps, and then mends it all.
"""

import random
import sys

LONGEST_LEAP = 40

towns = max(2, int(sys.argv[1]))
# Unlike randint and shuffle, random() gives the same numbers in every version of Python.
draw = random.Random(int(sys.argv[2]))
roads = [(town, town + 1, 1) for town in range(1, towns)]
for town in range(1, towns - 1):
    end = min(towns, town + 2 + int(draw.random() * LONGEST_LEAP))
    roads.append((town, end, 2 * (end - town)))

roads.sort(key=lambda _: draw.random())
print(towns, len(roads))
print("\n".join(f"{start} {end} {toll}" for start, end, toll in roads))
