format: 1
title: Rescue
lesson: When moves cost different amounts, the queue must keep time order
position: 2
costs: {en: Cells cost different amounts, zh: 格子的代价不同}
search: {en: "Time order: a heap, or buckets", zh: 按时间顺序：堆或桶}
limits: {seconds: 1, memory_mib: 64, output_mib: 1}

stress_sizes: [2x2, 3x3, 4x5, 6x6, 8x8, 12x12, 20x20, 50x50, 200x200]

tests:
  next-door: {family: open, size: 1x2}
  one-guard: {file: wrong/guards_free.in}
  no-route: {file: wrong/lower_case.in}
  no-guards: {file: wrong/deque_front.in}
  shared-guard: {file: wrong/guard_erased.in}
  two-ways: {file: wrong/heap_reversed.in}
  second-case: {file: wrong/stale_queue.in}
  many-routes: {file: wrong/backtracking.in}
  many-ties: {file: wrong/requeue_equal.in}
  long-lane: {family: serpentine, size: 17x17}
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
  waves-full: {family: waves, size: 200x200, cases: 10, worst: true}
  most-cases: {family: many, size: 63x63, cases: 100, worst: true}
  most-cells: {family: largest, size: 200x200, cases: 10, worst: true}

notable_answers: [{line: 1}, {line: Impossible}, {above: 32767}]

mistakes:
  fifo-order:
    name: Plain queue
    hint: >-
      Print each cell's time as it leaves your queue. BFS is right only if those times never go
      down. Do they?
    fix: >-
      Always take the waiting cell with the earliest time: use a priority queue. Letting a better
      time into a plain queue does not help if you still stop at the first arrival.
  guards-free:
    name: Guards cost nothing
    hint: Work out the one-row grid rxa by hand. What does the fight add?
    fix: >-
      Entering a guard's cell takes 2, not 1. Once moves cost different amounts, you also need a
      priority queue. If you do add 2, check that the cell still holds its x when you look.
  guards-as-walls:
    name: Guards treated as walls
    hint: Which cells does your search agree to enter? Can the knight get through rxa?
    fix: Let the search enter an x, at a cost of 2. Only a wall blocks the way.
  guard-erased:
    name: Guards vanish
    hint: >-
      Two routes can reach the same guard. After the first has met him, what does the second find in
      that cell?
    fix: >-
      Leave the grid as it is, so that every route pays for every guard that it meets. Keep "seen"
      in a separate array, and when you backtrack put back exactly what was there.
  deque-front:
    name: 0-1 BFS with the wrong costs
    hint: >-
      The front of the deque is for a cell that is no later than any other. Is a cell that took 1
      more unit such a cell?
    fix: >-
      The deque trick needs costs 0 and 1, and here they are 1 and 2. Use a priority queue, or one
      plain queue for each cost.
  early-exit:
    name: Stops too soon
    hint: >-
      Your search lets a cell's time improve later on. When it first gets to the princess, could her
      time still improve?
    fix: >-
      Use a priority queue, where the first pop is final. Or run until the queue is empty and only
      then read her time, which is right but can be very slow.
  heap-reversed:
    name: Priority queue upside down
    hint: Push the times 1, 2 and 3 into your queue, then pop once. Which comes out?
    fix: >-
      You want the earliest first. C++'s priority_queue gives the largest, so write operator< as
      "time > other.time". Python's heapq and Java's PriorityQueue give the smallest already.
  stale-state:
    name: Left over from the case before
    hint: >-
      List every variable that lives outside your loop over the cases. Which of them is not as it
      was at the start when the second case begins?
    fix: >-
      Reset the queue, the seen array, the grid and every flag for each case; a search that stops
      early leaves its queue full. The safest way is to declare them inside the loop.
  too-slow:
    name: Too slow
    hint: >-
      Count how often each cell is visited on a small open grid. A good search visits each about
      once.
    fix: >-
      Settle each cell once: take cells from a priority queue in time order, and never queue a cell
      again, not even for an equal time. Trying every route cannot be made fast enough.
  size-limit:
    name: Something is too small
    hint: >-
      Look for a number near that threshold in your source: an array's size, a type's largest value,
      or your "infinity".
    fix: >-
      Allow for 200 rows and columns plus any border, 40,000 cells in the queue, and times over
      40,000 in an int. If the queue is that large and still overflows, cells enter it many times.
  wording:
    name: The wrong word
    hint: Compare your output with the statement, letter by letter.
    fix: Print exactly "Impossible", with a capital I and nothing else.

solutions:
  starter.cpp: {verdict: WA, about: Reads and prints; the search is yours to write}
  reference.cpp: {verdict: AC, about: A priority queue keeps cells in time order}
  accepted/split_guards.cpp: {verdict: AC, about: "A guard takes two turns, so a plain queue serves"}
  accepted/two_queues.cpp: {verdict: AC, about: One plain queue for each cost}
  accepted/buckets.cpp: {verdict: AC, about: "One list for each moment, three at a time"}
  accepted/heap.py: {verdict: AC, about: The priority queue in Python}
  accepted/bit_parallel.cpp: {verdict: AC, about: The wave moves 64 cells at a time}
  naive_bfs.cpp: {verdict: WA, mistake: fifo-order, about: "A plain queue, which keeps step order"}
  wrong/guards_free.cpp: {verdict: WA, mistake: guards-free, about: Counts steps only}
  wrong/guards_as_walls.cpp: {verdict: WA, mistake: guards-as-walls, about: Walks only on road}
  wrong/guard_erased.cpp: {verdict: WA, mistake: guard-erased, about: A beaten guard is gone for every route}
  wrong/deque_front.cpp: {verdict: WA, mistake: deque-front, about: 0-1 BFS for costs 1 and 2}
  wrong/early_exit.cpp: {verdict: WA, mistake: early-exit, about: "Improves times, but stops at the princess"}
  wrong/heap_reversed.cpp: {verdict: WA, mistake: heap-reversed, about: The latest time comes out first}
  wrong/stale_queue.cpp: {verdict: WA, mistake: stale-state, about: The queue outlives its case}
  wrong/byte_times.cpp: {verdict: WA, mistake: size-limit, about: Keeps times in one byte}
  wrong/lower_case.cpp: {verdict: WA, mistake: wording, about: Prints "impossible"}
  wrong/backtracking.cpp: {verdict: TLE, mistake: too-slow, about: Tries every route}
  wrong/requeue_equal.cpp: {verdict: MLE, mistake: too-slow, about: Queues a cell again for an equal time}
  wrong/spfa.cpp:
    {verdict: TLE, mistake: too-slow, refuted_by: waves-full, about: "Improves times until none can: right, but slow"}
