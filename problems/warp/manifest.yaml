format: 1
title: Warp
lesson: When moves cost 0 or 1, a deque keeps the order
position: 5
costs: {en: Moves cost 0 or 1, zh: 每步代价是 0 或 1}
search: {en: "A deque, and costs that may improve", zh: 双端队列，代价可以更新}
limits: {seconds: 2, memory_mib: 1024, output_mib: 1}

stress_sizes: [2x4, 3x4, 4x5, 6x6, 8x8, 12x12, 30x30]

tests:
  next-door: {file: wrong/walking_costs.in}
  far-corner: {file: wrong/short_warp.in}
  late-walk: {file: wrong/early_exit.in}
  just-too-far: {family: sealed, size: 4x4}
  stones-small: {family: stones, size: 7x7}
  islands-a: {family: islands, size: 9x9}
  islands-b: {family: islands, size: 12x12}
  sparse-small: {family: sparse, size: 10x10}
  carved-small: {family: carved, size: 9x9, with: {walls: 0}}
  islands-down: {family: islands, size: 60x60, with: {backwards: 0}}
  islands-up: {family: islands, size: 60x60, with: {backwards: 1}}
  sparse-medium: {family: sparse, size: 60x60, with: {walls: 68}}
  stones-medium: {family: stones, size: 41x41}
  row-full: {family: lattice, size: 1x1000, worst: true}
  column-full: {family: lattice, size: 1000x1, worst: true}
  open-full: {family: open, size: 1000x1000, with: {backwards: 0}, worst: true}
  lattice-full: {family: lattice, size: 1000x1000, with: {backwards: 1}, worst: true}
  stones-full: {family: stones, size: 1000x1000, worst: true}
  islands-full: {family: islands, size: 1000x1000, with: {walls: 50}, worst: true}
  carved-full: {family: carved, size: 999x999, with: {walls: 0}, worst: true}
  sealed-full: {family: sealed, size: 1000x1000, worst: true}

notable_answers: [{line: 0}, {line: -1}, {above: 100000}]

mistakes:
  fifo-order:
    name: Plain queue
    hint: >-
      Try one row of three roads. Which move reaches the far end first, and what does it cost?
    fix: >-
      Use a deque: a walk goes to the front and a warp to the back. Let a cell's count improve, in
      place of marking it as seen.
  marked-on-push:
    name: Final too soon
    hint: >-
      A cell goes into your queue by a warp. Could a walk still reach it for less?
    fix: >-
      Compare counts, and queue the cell again when its count improves; or mark a cell only when it
      leaves the queue. Marking on push needs every way into a cell to cost the same.
  early-exit:
    name: Stops too soon
    hint: >-
      Your search lets a count improve later on. When it first takes the goal, could that count
      still improve?
    fix: >-
      Put free moves at the front of a deque. Then the first pop of a cell is final.
  walking-costs:
    name: Walking is counted
    hint: >-
      What should be printed when you can walk all the way?
    fix: >-
      Only a warp adds 1. A step keeps the count, and goes to the front of the deque.
  short-warp:
    name: The warp is too short
    hint: >-
      List the offsets that your loops try. There should be 25.
    fix: >-
      Let the row and the column each change by -2 to 2, both ends included.
  too-slow:
    name: Too slow
    hint: >-
      Count how often each cell leaves the queue on a small open grid. With a deque it is at most
      twice.
    fix: >-
      Put free moves at the front of a deque, and queue a cell again only for a strictly lower
      count.
  size-limit:
    name: Something is too small
    hint: >-
      Look for a number near that threshold in your source: an array's size, a type's largest value,
      or your "infinity".
    fix: >-
      Allow for 1000 rows and columns plus a border of 2, two million entries in the deque, and
      counts over 100,000.

solutions:
  starter.cpp: {verdict: WA, about: Reads and prints; the search is yours to write}
  reference.cpp: {verdict: AC, about: "A deque: walks to the front, warps to the back"}
  accepted/flood_rounds.cpp: {verdict: AC, about: "Flood, then warp, a round at a time"}
  naive_bfs.cpp: {verdict: WA, mistake: fifo-order, about: One plain queue for both kinds of move}
  wrong/heap_marked_on_push.cpp: {verdict: WA, mistake: marked-on-push, about: "Rescue's heap, which marks on push"}
  wrong/early_exit.cpp: {verdict: WA, mistake: early-exit, about: "Improves counts, but stops at the goal"}
  wrong/walking_costs.cpp: {verdict: WA, mistake: walking-costs, about: Counts steps too}
  wrong/short_warp.cpp: {verdict: WA, mistake: short-warp, about: "Warps within a diamond, not the square"}
  wrong/small_infinity.cpp: {verdict: WA, mistake: size-limit, refuted_by: row-full, about: Takes 255 for never}
  wrong/spfa.cpp:
    {verdict: TLE, mistake: too-slow, refuted_by: carved-full, about: "Improves counts until none can: right, but slow"}
