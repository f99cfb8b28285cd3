"""A graph on which SPFA takes quadratic time. Usage: shortcuts.py TOWNS up|down SEED

The towns form a cheap chain, and town 1 also has a dear road to each. Every town is reached at once,
and then improves a little in each round, as news of the chain creeps along it. The chain's
towns are numbered up or down, so that a heap ordered by town is slow on one of the two.
"""

import random
import sys

towns = max(2, int(sys.argv[1]))
roads = [(town, town + 1, 1) for town in range(1, towns)]
roads += [(1, town, 2 * town) for town in range(3, towns + 1)]
if sys.argv[2] == "down":
    number = [0, 1, *range(towns, 1, -1)]
    roads = [(number[start], number[end], toll) for start, end, toll in roads]

# In a random order, so that it is as slow whichever way round a program stores its roads. Unlike
# shuffle, random() gives the same numbers in every version of Python.
draw = random.Random(int(sys.argv[3]))
roads.sort(key=lambda _: draw.random())
print(towns, len(roads))
print("\n".join(f"{start} {end} {toll}" for start, end, toll in roads))
