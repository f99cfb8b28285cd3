format: 1
title: Monsters
lesson: When the danger moves, start one wave from all of it
position: 4
costs: {en: "Moves cost 1, from many starts", zh: 每步代价是 1，起点有很多个}
search: {en: A plain queue that starts with them all, zh: 普通队列，起点一起入队}
limits: {seconds: 1, memory_mib: 512, output_mib: 4}

stress_sizes: [3x4, 4x4, 5x5, 6x7, 8x8, 12x12, 30x30]

tests:
  alone: {family: open, size: 1x1}
  on-the-border: {family: border, size: 4x4}
  door-up: {file: data/door-up.in}
  door-down: {file: data/door-down.in}
  door-left: {file: data/door-left.in}
  door-right: {file: data/door-right.in}
  four-doors: {file: data/four-doors.in}
  tie: {file: wrong/you_first.in}
  second-monster: {file: wrong/one_monster.in}
  two-moves: {file: wrong/reversed_route.in}
  won-by-one: {family: photo-finish, size: 9x9, with: {lead: 1}}
  lost-on-a-tie: {family: photo-finish, size: 9x9, with: {lead: 0}}
  few-doors-a: {family: few-doors, size: 7x9}
  few-doors-b: {family: few-doors, size: 9x7}
  chase-small: {family: chase, size: 9x8}
  sealed-small: {family: sealed, size: 6x6}
  lane-61: {family: serpentine, size: 61x61, worst: true}
  open-70: {family: open, size: 70x70, worst: true}
  crowd-300: {family: crowd, size: 300x300, worst: true}
  row-full: {family: border, size: 1x1000, worst: true}
  column-full: {family: border, size: 1000x1, worst: true}
  open-full: {family: open, size: 1000x1000, worst: true}
  chase-full: {family: chase, size: 1000x1000, worst: true}
  serpentine-full: {family: serpentine, size: 1000x1000}
  won-full: {family: photo-finish, size: 1000x1000, with: {lead: 1}, worst: true}
  lost-full: {family: photo-finish, size: 1000x1000, with: {lead: 0}}
  sealed-full: {family: sealed, size: 1000x1000, worst: true}
  crowd-full: {family: crowd, size: 1000x1000, worst: true}

notable_answers: [{line: "NO"}, {line: 0}, {above: 400000}]

mistakes:
  still-monsters:
    name: The monsters never move
    hint: >-
      Where can each monster be after your first move? After your second?
    fix: >-
      Run one BFS from all the monsters at once, for the earliest time at which any can be in each
      cell. Enter a cell only before that time.
  tie-allowed:
    name: A tie with a monster
    hint: >-
      You and a monster reach a cell on the same move. Who wins?
    fix: >-
      You must be strictly earlier: compare with <, not <=. With one shared queue, put the monsters
      in before you.
  one-monster:
    name: Only one monster moves
    hint: >-
      How many cells are in your queue when the monsters' search begins?
    fix: >-
      Push every M, at time 0, before the search starts.
  reversed-route:
    name: Backwards
    hint: >-
      Following the moves back leads from the exit to you. Which move should be printed first?
    fix: >-
      Reverse the letters before you print them.
  border-start:
    name: Starting on the border
    hint: >-
      What should be printed if you are on the border already?
    fix: >-
      Print YES, 0 and an empty line. Test for the border when a cell leaves the queue, so that the
      start is tested too.
  too-slow:
    name: Too slow
    hint: >-
      Count how often each cell goes into a queue. A good search puts it in once for all the
      monsters together.
    fix: >-
      Use one BFS for all the monsters, and enter a cell only for a strictly better time. Keep one
      move for each cell, not a whole route in each entry.
  size-limit:
    name: Something is too small
    hint: >-
      Look for a number near that threshold in your source: an array's size, a type's largest value,
      or your "infinity".
    fix: >-
      Allow for 1000 rows and columns, a million cells in the queue, and times of half a million.

solutions:
  starter.cpp: {verdict: WA, about: Reads and prints; the search is yours to write}
  reference.cpp: {verdict: AC, about: "One queue, with the monsters in front"}
  accepted/two_waves.cpp: {verdict: AC, about: "The monsters' times first, then your own search"}
  naive_bfs.cpp: {verdict: WA, mistake: still-monsters, about: Walks round monsters that stand still}
  wrong/you_first.cpp: {verdict: WA, mistake: tie-allowed, about: Takes the ties}
  wrong/one_monster.cpp: {verdict: WA, mistake: one-monster, about: Starts from the first monster only}
  wrong/reversed_route.cpp: {verdict: WA, mistake: reversed-route, about: Prints the last move first}
  wrong/must_move.cpp: {verdict: WA, mistake: border-start, about: Misses a start on the border}
  wrong/small_infinity.cpp: {verdict: WA, mistake: size-limit, refuted_by: lane-61, about: Takes 1001 for never}
  wrong/wave_per_monster.cpp: {verdict: TLE, mistake: too-slow, refuted_by: crowd-300, about: A BFS for each monster}
  wrong/requeue_equal.cpp:
    {verdict: TLE, or: MLE, mistake: too-slow, refuted_by: open-70, about: Spreads again for an equal time}
