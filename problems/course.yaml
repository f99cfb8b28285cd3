# The front page of `cpkit study`.
title: {en: Searching grids and graphs, zh: 方格图与图上的搜索}
about:
  en: Each problem starts from plain BFS, breaks it, and mends it. Take them in order.
  zh: 每道题都从普通的 BFS 出发，先把它卡掉，再把它修好。请按顺序学习。

# Lessons that belong to no problem, by their folders in guides/.
guides:
  your-own-bug:
    en: From a statement to the least input, the line and the fix
    zh: 从题面出发，找到最小的反例、出错的那一行和改法
