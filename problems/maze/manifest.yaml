format: 1
title: Maze
lesson: To print a path, BFS must remember where it came from
position: 1
costs: {en: Every move costs 1, zh: 每一步代价都是 1}
search: {en: A plain queue, zh: 普通队列}
limits: {seconds: 1, memory_mib: 64, output_mib: 1}

stress_sizes: [5x5]

tests:
  bare: {family: bare}
  must-turn-back: {file: wrong/right_down_only.in}
  tempting-branch: {file: wrong/first_dfs_path.in}
  direct-a: {family: direct}
  direct-b: {family: direct}
  direct-c: {family: direct}
  winding-a: {family: winding, worst: true}
  winding-b: {family: winding}
  winding-c: {family: winding}
  random-a: {family: random}
  random-b: {family: random}
  random-c: {family: random}
  random-d: {family: random}
  roomy-9a: {family: roomy, with: {length: 9}, worst: true}
  roomy-9b: {family: roomy, with: {length: 9}}
  roomy-9c: {family: roomy, with: {length: 9}}
  roomy-9d: {family: roomy, with: {length: 9}}
  roomy-11a: {family: roomy, with: {length: 11}}
  roomy-11b: {family: roomy, with: {length: 11}}
  roomy-13: {family: roomy, with: {length: 13}}
  roomy-15: {family: roomy, with: {length: 15}}
  snake-across: {family: snake-across, worst: true}
  snake-down: {family: snake-down, worst: true}

notable_answers: [{lines: 9}, {lines: 17}]

mistakes:
  visit-order:
    name: Visits printed as the path
    hint: When a cell leaves the queue, can you know yet whether it leads to the goal?
    fix: >-
      Print nothing during the search. Record the cell that each one was found from, then follow
      those parents back from (4, 4).
  right-down-only:
    name: Only right and down
    hint: Follow the right path with your finger. Which ways does it turn?
    fix: Try all four neighbours, and mark the cells that you have seen so as not to go in circles.
  first-dfs-path:
    name: The first path found
    hint: Your path is a real path. But what makes it the shortest?
    fix: >-
      Use BFS, with a queue: it reaches cells in order of distance, so its first path is the
      shortest. A depth-first search has to try every path and keep the best.
  reversed-path:
    name: Backwards
    hint: Parents lead from the goal to the start. Which end should be printed first?
    fix: Collect the cells and reverse the list, or search from (4, 4) so that parents lead there.
  format:
    name: Spelling
    hint: Compare one line of your output with the sample, character by character.
    fix: Print each cell as "(2, 3)", with one space after the comma, on a line of its own.

solutions:
  starter.cpp: {verdict: WA, about: Reads and prints; the search is yours to write}
  reference.cpp: {verdict: AC, about: An array queue whose entries name their parents}
  accepted/parent_grid.cpp: {verdict: AC, about: "std::queue, with parents kept in a grid"}
  accepted/from_goal.cpp: {verdict: AC, about: "Searches from the goal, then walks downhill"}
  naive_bfs.cpp: {verdict: WA, mistake: visit-order, about: "Keeps no parents, and prints its visits"}
  wrong/right_down_only.cpp: {verdict: WA, mistake: right-down-only, about: Never moves up or left}
  wrong/first_dfs_path.cpp: {verdict: WA, mistake: first-dfs-path, about: Prints the first path that it finds}
  wrong/reversed_path.cpp: {verdict: WA, mistake: reversed-path, about: Prints from the goal to the start}
  wrong/no_space.cpp: {verdict: WA, mistake: format, about: Leaves out the space after the comma}
