format: 1
title: Rescue
lesson: When moves cost different amounts, the queue must keep time order
position: 2
limits: {seconds: 1, memory_mib: 64, output_mib: 1}

stress_sizes: [2x2, 3x3, 4x5, 6x6, 8x8, 12x12, 20x20, 50x50, 200x200]

tests:
  tiny: {family: random, up_to: 2x3, cases: 20}
  small: {family: random, up_to: 6x6, cases: 100}
  detours: {family: detour, up_to: 8x8, cases: 100}
  sealed-small: {family: sealed, up_to: 5x5, cases: 10}
  reachable-then-not: {family: reachable-then-not, up_to: 8x8, cases: 40}
  carved-small: {family: carved, up_to: 15x15, cases: 50}
  medium: {family: random, up_to: 40x40, cases: 100}
  open-full: {family: open, size: 200x200, cases: 2, worst: true}
  guards-full: {family: guards, size: 200x200, cases: 2, worst: true}
  corridors-full: {family: corridor, size: 200x200, cases: 4, worst: true}
  serpentine-full: {family: serpentine, size: 200x200, cases: 4, worst: true}
  carved-full: {family: carved, size: 200x200, cases: 2, worst: true}
  sealed-full: {family: sealed, size: 200x200, cases: 4, worst: true}
  detours-full: {family: detour, size: 200x200, cases: 2, worst: true}
  large-then-small: {family: large-then-small, size: 200x200, cases: 6, worst: true}
  most-cases: {family: many, size: 63x63, cases: 100, worst: true}
  most-cells: {family: largest, size: 200x200, cases: 10, worst: true}

solutions:
  starter.cpp: {verdict: WA, about: Reads and prints; the search is yours to write}
  reference.cpp: {verdict: AC, about: A priority queue keeps cells in time order}
  accepted/split_guards.cpp: {verdict: AC, about: "A guard takes two turns, so a plain queue serves"}
  accepted/two_queues.cpp: {verdict: AC, about: One plain queue for each cost}
  accepted/buckets.cpp: {verdict: AC, about: "One list for each moment, three at a time"}
  accepted/heap.py: {verdict: AC, about: The priority queue in Python}
  naive_bfs.cpp: {verdict: WA, about: "A plain queue, which keeps step order"}
