format: 1
title: Maze
lesson: To print a path, BFS must remember where it came from
position: 1
limits: {seconds: 1, memory_mib: 64, output_mib: 1}

stress_sizes: [5x5]

tests:
  bare: {family: bare}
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
  roomy-a: {family: roomy, worst: true}
  roomy-b: {family: roomy}
  roomy-c: {family: roomy}
  roomy-d: {family: roomy}
  snake-across: {family: snake-across, worst: true}
  snake-down: {family: snake-down, worst: true}

solutions:
  starter.cpp: {verdict: WA, about: Reads and prints; the search is yours to write}
  reference.cpp: {verdict: AC, about: An array queue whose entries name their parents}
  accepted/parent_grid.cpp: {verdict: AC, about: "std::queue, with parents kept in a grid"}
  accepted/from_goal.cpp: {verdict: AC, about: "Searches from the goal, then walks downhill"}
  naive_bfs.cpp: {verdict: WA, about: "Keeps no parents, and prints cells as it visits them"}
