format: 1
title: Roads
lesson: When costs belong to edges, a cost is final only when it leaves the heap
position: 7
costs: {en: Each edge has a cost of its own, zh: 每条边各有各的代价}
search: {en: "A heap, and costs that may improve", zh: 堆，代价可以更新}
limits: {seconds: 1, memory_mib: 256}

programs: {spec: input.spec, answer: each_vertex}

# Shapes that a spec cannot express.
families:
  hub:
    about: One town gets cheaper again and again, and has a road to most others
    generator: hub.py
  shortcuts:
    about: A cheap chain, and a dear road from town 1 to each town on it
    generator: shortcuts.py
    parameters: {direction: up}
  leaps:
    about: A cheap chain, with dearer roads that leap along it
    generator: leaps.py

tests:
  too-late: {file: wrong/queue_improves.in}
  pushed-once: {file: wrong/pushed_once.in}
  late-bargain: {file: wrong/heap_reversed.in}
  wrong-way: {file: wrong/two_way.in}
  two-tolls: {file: wrong/small_infinity.in}
  three-tolls: {file: wrong/int_costs.in}
  cheap-last-road: {file: data/cheap-last-road.in}
  smallest: {file: data/one-road.in}
  small: {family: small, up_to: 8, count: 3}
  medium: {family: medium, up_to: 12, count: 2}
  dense: {family: dense, size: 6}
  equal: {family: equal, size: 10}
  ends: {family: ends, size: 10}
  hub-small: {file: data/hub.in}
  shortcuts-small: {file: data/shortcuts.in}
  star-medium: {family: star, size: 300}
  dense-medium: {family: dense, size: 60}
  random-medium: {family: random, size: 1000}
  hub-full: {family: hub, max: true, worst: true}
  shortcuts-full: {family: shortcuts, max: true, worst: true}
  shortcuts-down: {family: shortcuts, with: {direction: down}, max: true, worst: true}
  leaps-full: {family: leaps, max: true, worst: true}
  random-full: {family: random, max: true, worst: true}
  path-full: {family: path, max: true}
  chain-full: {family: chain, max: true, worst: true}

notable_answers: [{above: 99000000000000}]

mistakes:
  fifo-order:
    name: Plain queue
    hint: >-
      Give town 3 a dear road from town 1, and a cheap way through town 2. Which offer reaches it
      first, and what becomes of the other?
    fix: >-
      Take the cheapest town next, from a heap. Let a town's cost improve while it waits, in place of
      marking it as seen.
  marked-on-push:
    name: Final too soon
    hint: >-
      A town goes into your heap by one road. Could another road still reach it for less?
    fix: >-
      Compare costs, and push the town again when its cost improves. A town is final only when it
      leaves the heap.
  heap-reversed:
    name: The heap is upside down
    one_line: true
    hint: >-
      Print each cost as it leaves your heap. Should those numbers rise or fall?
    fix: >-
      A priority_queue gives its greatest entry first. Use std::greater, or turn your operator< round.
  two-way:
    name: Roads go both ways
    one_line: true
    hint: >-
      Read the statement's first sentence again. How many roads do you store for each line of the input?
    fix: >-
      Store the road from u to v only.
  small-infinity:
    name: Infinity is too small
    hint: >-
      How much can the dearest route cost? Compare that with the number that you use for "not reached".
    fix: >-
      A route can cost almost 10^14. Keep costs in long long, and start them at 10^18.
  overflow:
    name: A cost overflows
    hint: >-
      Add up three of the dearest roads. An int ends at about 2.1 billion.
    fix: >-
      Use long long for every cost: in the table, in the heap's entries, and in each sum.
  too-slow:
    name: Too slow
    hint: >-
      Count how often you go through each town's roads, and how many steps it takes to choose the
      next town. Once for each town is enough, and a heap chooses in a few steps.
    fix: >-
      Take the cheapest town from a heap, and check that yours gives its least entry first. Then skip
      an entry whose town has left the heap before.

solutions:
  starter.cpp: {verdict: WA, about: Reads and prints; the search is yours to write}
  reference.cpp: {verdict: AC, about: "Dijkstra: a heap, costs that improve, and a mark on the way out"}
  accepted/no_marks.cpp: {verdict: AC, about: "Knows a stale entry by its cost, with no marks"}
  accepted/ordered_set.cpp: {verdict: AC, about: "A set in place of the heap, so that no entry is ever stale"}
  naive_bfs.cpp: {verdict: WA, mistake: fifo-order, about: A plain queue that adds up the tolls}
  wrong/queue_improves.cpp: {verdict: WA, mistake: fifo-order, about: "Dijkstra's loop, but with a plain queue"}
  wrong/marked_on_push.cpp: {verdict: WA, mistake: marked-on-push, about: "Rescue's heap, which marks on push"}
  wrong/pushed_once.cpp: {verdict: WA, mistake: marked-on-push, about: "Improves costs, but pushes each town only once"}
  wrong/heap_reversed.cpp: {verdict: WA, mistake: heap-reversed, about: Takes the dearest town first}
  wrong/two_way.cpp: {verdict: WA, mistake: two-way, about: Stores each road in both directions}
  wrong/small_infinity.cpp: {verdict: WA, mistake: small-infinity, about: Takes 0x3f3f3f3f for never}
  wrong/int_costs.cpp: {verdict: WA, mistake: overflow, about: Keeps costs in an int}
  wrong/stale_entries.cpp:
    {verdict: TLE, mistake: too-slow, refuted_by: hub-full, about: "Never skips a stale entry: right, but slow"}
  wrong/spfa.cpp:
    {verdict: TLE, mistake: too-slow, refuted_by: shortcuts-full, about: "Improves costs until none can: right, but slow"}
