format: 1
title: Chakra
lesson: A cell is not always the whole state
position: 3
costs: {en: "Moves cost 1, but you carry something", zh: 每步代价是 1，但身上带着东西}
search: {en: A plain queue of states, zh: 普通队列，里面放状态}
limits: {seconds: 1, memory_mib: 64, output_mib: 1}

stress_sizes: [2x4, 3x4, 4x5, 6x6, 8x8, 12x12, 25x25]

tests:
  next-door: {family: open, size: 1x2, with: {charges: 0}}
  one-enemy: {file: wrong/enemies_as_walls.in}
  no-charge: {file: wrong/enemies_free.in}
  enemy-aside: {file: wrong/shared_charges.in}
  many-routes: {family: sealed, size: 14x14}
  all-nine: {family: enemies, size: 5x7}
  one-too-many: {family: enemies, size: 6x7}
  toll-small: {family: toll-gate, size: 6x8}
  tight-small: {family: tight, size: 7x7}
  short-small: {family: one-short, size: 7x7}
  carved-small: {family: carved, size: 11x11}
  lane-small: {family: serpentine, size: 9x6}
  toll-medium: {family: toll-gate, size: 30x40}
  tight-medium: {family: tight, size: 40x30}
  short-medium: {family: one-short, size: 20x20}
  carved-medium: {family: carved, size: 51x51}
  row-full: {family: open, size: 1x199, worst: true}
  column-full: {family: open, size: 199x1, worst: true}
  open-full: {family: open, size: 199x199, worst: true}
  serpentine-full: {family: serpentine, size: 199x199, worst: true}
  carved-full: {family: carved, size: 199x199, with: {charges: 9}, worst: true}
  toll-full: {family: toll-gate, size: 199x199, with: {charges: 9}, worst: true}
  tight-full: {family: tight, size: 199x199, worst: true}
  sealed-full: {family: sealed, size: 199x199, worst: true}

notable_answers: [{line: 1}, {line: -1}, {above: 19000}]

mistakes:
  cell-marked:
    name: Cells marked, not states
    hint: >-
      Two routes reach one cell. The first has spent a charge and the second has not. Which should
      go on?
    fix: >-
      Both. Give the seen array a third index, for the charges left; or let a visit in when it has
      more charges than any before it at that cell.
  charge-misplaced:
    name: The charge is taken at the wrong place
    hint: >-
      Print the charges of each entry that you push. Does only the one that enters an enemy have
      fewer?
    fix: >-
      Work out the charges left in a new variable, from the cell being entered, and leave the popped
      entry as it is.
  enemies-as-walls:
    name: Enemies treated as walls
    hint: >-
      What does # mean in this problem? Try @#+ with one charge.
    fix: >-
      Let the search enter a # when it has a charge, and take one away.
  enemies-free:
    name: Charges never run out
    hint: >-
      Try @#+ with no charges. Where should your search stop?
    fix: >-
      Take a charge on entering a #, and refuse the move if there is none.
  last-charge-unused:
    name: The last charge is never spent
    hint: >-
      Try @#+ with exactly one charge.
    fix: >-
      A move may leave 0 charges. Refuse it only if it would leave fewer.
  too-slow:
    name: Too slow
    hint: >-
      Count how often each cell is visited on a small open grid. A good search visits it at most ten
      times.
    fix: >-
      Use BFS, and mark each (cell, charges) as it goes into the queue. Trying every route cannot be
      made fast enough.
  size-limit:
    name: Something is too small
    hint: >-
      Look for a number near that threshold in your source: an array's size, a type's largest value,
      or your "infinity".
    fix: >-
      Allow for 199 rows and columns, 10 numbers of charges, about 400,000 states in the queue, and
      times near 20,000.

solutions:
  starter.cpp: {verdict: WA, about: Reads and prints; the search is yours to write}
  reference.cpp: {verdict: AC, about: "BFS over (cell, charges)"}
  accepted/most_charges.cpp: {verdict: AC, about: Enters a cell again only with more charges}
  naive_bfs.cpp: {verdict: WA, mistake: cell-marked, about: "Marks cells, whatever the charges"}
  wrong/shared_charges.cpp: {verdict: WA, mistake: charge-misplaced, about: Pays out of the popped entry}
  wrong/enemies_as_walls.cpp: {verdict: WA, mistake: enemies-as-walls, about: Walks only on road}
  wrong/enemies_free.cpp: {verdict: WA, mistake: enemies-free, about: Never pays}
  wrong/last_charge_kept.cpp: {verdict: WA, mistake: last-charge-unused, about: Will not go down to 0}
  wrong/small_queue.cpp:
    {verdict: RE, mistake: size-limit, refuted_by: sealed-full, about: "Has room for the cells, not the states"}
  wrong/backtracking.cpp: {verdict: TLE, mistake: too-slow, refuted_by: many-routes, about: Tries every route}
