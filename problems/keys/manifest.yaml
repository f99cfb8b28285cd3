format: 1
title: Keys
lesson: Weights and state together need time order over states
position: 6
costs: {en: "Costs differ, and you carry something", zh: 代价不同，身上还带着东西}
search: {en: Time order over states, zh: 对状态按时间顺序搜索}
limits: {seconds: 1, memory_mib: 64, output_mib: 1}

stress_sizes: [3x3, 4x4, 5x5, 7x7, 12x12]

tests:
  least: {family: open, size: 2x2}
  next-door: {file: data/next-door.in}
  two-ways-back: {file: wrong/snakes_unmarked.in}
  same-snake: {file: wrong/snakes_revive.in}
  shared-snake: {file: wrong/snake_erased.in}
  out-of-order: {file: wrong/any_order.in}
  through-the-goal: {file: wrong/goal_blocks.in}
  second-case: {file: wrong/stale_buckets.in}
  to-and-fro-small: {family: to-and-fro, size: 17x17}
  open-20: {family: open, size: 20x20, worst: true}
  tiny: {family: random, up_to: 3x3, cases: 50}
  small: {family: random, up_to: 6x6, cases: 50}
  nests-a: {family: nest, size: 3x3, cases: 50}
  nests-b: {family: nest, size: 4x4, cases: 50}
  nests-c: {family: nest, up_to: 7x7, cases: 50}
  errands: {family: errands, up_to: 11x11, cases: 30}
  sealed-small: {family: sealed, up_to: 6x6, cases: 10}
  all-kinds: {family: random, size: 12x12, cases: 10, with: {kinds: 9, snakes: 5, walls: 25}}
  open-full: {family: open, size: 100x100, cases: 2, worst: true}
  to-and-fro-full: {family: to-and-fro, size: 100x100, cases: 2, worst: true}
  errands-full: {family: errands, size: 100x100, worst: true}
  large-then-small: {family: large-then-small, size: 60x60, cases: 4, with: {kinds: 3}, worst: true}
  sealed-full: {family: sealed, size: 100x100, worst: true}

notable_answers: [{line: 1}, {line: impossible}, {above: 32767}]

mistakes:
  fifo-order:
    name: Plain queue
    hint: >-
      Print each state's time as it leaves your queue. BFS is right only if those times never go
      down. Do they?
    fix: >-
      Always take the waiting state with the earliest time, from a priority queue or from buckets.
  snakes-not-in-state:
    name: The dead snakes are not in the marks
    hint: >-
      Two routes reach a room with the same keys. One has cleared the way back, and the other has
      not. Which goes on?
    fix: >-
      Number the snakes, keep the dead ones as 5 bits, and mark by room, keys and those bits.
  snakes-revive:
    name: Snakes come back to life
    hint: >-
      What does it cost to walk back over a snake that you have killed?
    fix: >-
      Keep a bit for each snake in the state, and pay only if it is not yet set.
  snake-erased:
    name: Snakes vanish for everyone
    hint: >-
      Two routes can reach the same snake. After the first has killed it, what does the second find?
    fix: >-
      Leave the grid as it is. Which snakes are dead belongs to the state, as a bit for each.
  keys-any-order:
    name: Keys out of order
    hint: >-
      You stand on key 2 with no keys in hand. What happens?
    fix: >-
      Pick a key up only if its kind is one more than the number in hand.
  rooms-blocked:
    name: An open room is treated as closed
    hint: >-
      Which rooms does the statement say that you cannot enter?
    fix: >-
      Only # is closed. T, and a key that you cannot take yet, can be walked over.
  stale-state:
    name: Left over from the case before
    hint: >-
      List every variable that lives outside your loop over the cases. Which is not as it was when
      the second case begins?
    fix: >-
      Reset the queue, the marks and the count of snakes for each case; a search that stops early
      leaves its queue full.
  wording:
    name: The wrong word
    hint: >-
      Compare your output with the statement, letter by letter.
    fix: >-
      Print exactly "impossible", with a small i.
  too-slow:
    name: Too slow
    hint: >-
      Count how often each state is taken on a small open grid. A good search takes each once.
    fix: >-
      Take states in time order, and never queue one again, not even for an equal time.
  size-limit:
    name: Something is too small
    hint: >-
      Look for a number near that threshold in your source: an array's size, a type's largest value,
      or your "infinity".
    fix: >-
      Allow for a side of 100, 10 numbers of keys, 32 sets of snakes, and times near 50,000.

solutions:
  starter.cpp: {verdict: WA, about: Reads and prints; the search is yours to write}
  reference.cpp: {verdict: AC, about: "Buckets by time, over (room, keys, dead snakes)"}
  accepted/choose_snakes.cpp: {verdict: AC, about: A plain BFS for each choice of snakes to fight}
  naive_bfs.cpp: {verdict: WA, mistake: fifo-order, about: "The right state, in a plain queue"}
  wrong/snakes_unmarked.cpp: {verdict: WA, mistake: snakes-not-in-state, about: Marks by room and keys only}
  wrong/snakes_revive.cpp: {verdict: WA, mistake: snakes-revive, about: Fights a snake every time}
  wrong/snake_erased.cpp: {verdict: WA, mistake: snake-erased, about: A dead snake is gone for every route}
  wrong/any_order.cpp: {verdict: WA, mistake: keys-any-order, about: Takes any higher key}
  wrong/goal_blocks.cpp: {verdict: WA, mistake: rooms-blocked, about: Will not cross T}
  wrong/stale_buckets.cpp: {verdict: WA, mistake: stale-state, about: The lists outlive their case}
  wrong/capital.cpp: {verdict: WA, mistake: wording, about: Prints "Impossible"}
  wrong/short_clock.cpp: {verdict: WA, mistake: size-limit, refuted_by: to-and-fro-full, about: "Gives up at 1,000"}
  wrong/requeue_equal.cpp: {verdict: MLE, mistake: too-slow, refuted_by: open-20, about: Queues a state again for an equal time}
