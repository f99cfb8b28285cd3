# The front page of `cpkit study`.
title: {en: Searching grids, zh: 方格图上的搜索}
about:
  en: Each lesson starts from plain BFS, breaks it, and mends it. Take them in order.
  zh: 每一课都从普通的 BFS 出发，先把它卡掉，再把它修好。请按顺序学习。
