# Speed at 200x200 as a multiple of reference.cpp's. Made by `.ci/bench`.
columns: [open, guards, mixed, serpentine]
rows:
  reference: [1.0, 1.0, 1.0, 1.0]
  split_guards: [2.2, 1.5, 1.5, 0.7]
  two_queues: [2.5, 2.6, 1.5, 0.9]
  buckets: [2.4, 2.4, 1.8, 0.6]
  bit_parallel: [29.0, 23.6, 18.2, 2.0]
  boost_dijkstra: [0.6, 0.6, 0.5, 0.6]
