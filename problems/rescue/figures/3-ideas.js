// The smaller figures of the lesson, one idea each.
/* global barChart, cellKey, choiceButtons, chooser, createBoard, datasetTable, element, figures, gridOf, pageData,
   percentChart, placeOf, queueStrip, routePane, row, say, sceneOf, search, shape, slider,
   terrainOf, trueTimes */

figures.predict = () => {
  const grid = gridOf(pageData.inputs.naive_bfs);
  const plain = search(terrainOf(grid), { queue: "fifo" });
  const best = search(terrainOf(grid), { queue: "earliest_first" });
  const board = createBoard(say("The dungeon", "地牢"));
  board.draw(sceneOf(grid));
  const status = element("div", { role: "status" });

  const reveal = (/** @type {number} */ guess) => {
    let reply = say(`Not ${guess}: it is ${best.time}.`, `不是 ${guess}，是 ${best.time}。`);
    if (guess === best.time) reply = say(`Yes, ${guess}.`, `对，是 ${guess}。`);
    const bfs = say(` Plain BFS says ${plain.time}.`, `普通 BFS 的答案是 ${plain.time}。`);
    status.replaceChildren(
      element("p", { class: "status short" }, reply + bfs),
      row(
        "panes",
        routePane(say("Fewest steps", "步数最少"), grid, plain),
        routePane(say("Least time", "用时最少"), grid, best),
      ),
    );
  };
  const offered = [4, 5, 6, 7, 8];
  const guesses = choiceButtons(offered.map(String), (index) => reveal(offered[index]));
  return [board.view, cellKey(), row("controls", say("Your guess:", "你猜："), ...guesses), status];
};

figures.clock = () => {
  const grid = gridOf("@@xx@@x@/r@xx@#@@/@@x@@#xa/@@@@x@@@");
  const truth = trueTimes(grid);
  const { steps } = search(terrainOf(grid), { queue: "earliest_first", drained: true });
  const board = createBoard(say("The wave", "波前"));
  const buckets = element("div");

  const show = (/** @type {number} */ now) => {
    const waiting = steps.filter(({ popped }) => popped.time <= now).at(-1)?.queue ?? [];
    const known = (/** @type {number} */ cell) =>
      (truth[cell] ?? Infinity) <= now || waiting.some((entry) => entry.cell === cell);
    const times = truth.map((time, cell) => (known(cell) ? time : null));
    const state = (/** @type {number} */ cell) => {
      const time = times[cell];
      return time === null ? "" : time > now ? "waiting" : time === now ? "done current" : "done";
    };
    board.draw(sceneOf(grid, { times, state }));
    const strips = [now, now + 1, now + 2].map((time) =>
      queueStrip(
        say(`Bucket for time ${time}`, `时间 ${time} 的桶`),
        times
          .flatMap((at, cell) => (at === time ? [placeOf(cell, grid.cols)] : []))
          .map((bottom) => ({ top: String(time), bottom, kind: time === now ? "current" : "" })),
      ),
    );
    buckets.replaceChildren(...strips);
  };
  const range = { min: 0, max: Math.max(...truth.map((time) => time ?? 0)), value: 2 };
  show(range.value);
  const clock = slider(say("Clock", "时钟"), range, show);
  return [row("controls", clock.view), row("panes", board.view, buckets)];
};

figures.edges = () => {
  const roundabout = 2;
  const direct = shape("text", { x: 150, y: 112 });
  const status = element("p", { class: "status short", role: "status" });
  const show = (/** @type {number} */ cost) => {
    const truth = Math.min(cost, roundabout);
    direct.textContent = String(cost);
    status.classList.toggle("alert", cost !== truth);
    status.textContent = say(
      `S is popped and marks T at time ${cost}, for good. The least time is ${truth}, so that is ${cost === truth ? "right" : "wrong"}.`,
      `取出 S 时，T 就被定为时间 ${cost}。最短时间是 ${truth}，所以${cost === truth ? "碰巧对了" : "错了"}。`,
    );
  };
  /** @type {[string, number, number][]} */
  const places = [
    ["S", 40, 96],
    ["A", 150, 24],
    ["T", 260, 96],
  ];
  const name = say("S to A costs 1, A to T costs 1", "S 到 A 花费 1，A 到 T 花费 1");
  const graph = shape(
    "svg",
    { class: "chart", viewBox: "0 0 300 126", role: "img", "aria-label": name },
    shape("path", { d: "M40 96 L150 24 L260 96 Z" }),
    ...[84, 216].map((x) => shape("text", { x, y: 50 }, "1")),
    direct,
    ...places.flatMap(([label, x, y]) => [
      shape("circle", { cx: x, cy: y, r: 16 }),
      shape("text", { x, y }, label),
    ]),
  );
  show(3);
  const cost = slider(say("Cost from S to T", "S 到 T 的花费"), { min: 1, max: 5, value: 3 }, show);
  return [row("controls", cost.view), graph, status];
};

figures.pops = () => {
  /** @type {Record<string, string>} */
  const names = {
    heap: say("Priority queue", "优先队列"),
    spfa: say("Improving queue", "反复松弛的队列"),
    deque: say("Improving deque", "反复松弛的双端队列"),
    open: say("All road", "全是道路"),
    waves: say("A trap grid", "构造的图"),
  };
  const corner = say("Pops at 80×80", "80×80 的出队次数");
  const format = (/** @type {number} */ pops) => pops.toLocaleString("en");
  return [datasetTable(pageData.datasets.pops, corner, (label) => names[label], format)];
};

figures.odds = () => {
  const { odds } = pageData.datasets;
  const title = say("How often plain BFS is wrong", "普通 BFS 出错的比例");
  const name = (/** @type {string} */ label) =>
    label.endsWith("%") ? say(`${label} guards`, `守卫 ${label}`) : label;
  const across = say("Side of the grid", "边长");
  const table = datasetTable(odds, across, name, (percent) => `${Math.round(percent)}%`);
  return [row("panes", percentChart(odds, { title, across, name }), table)];
};

figures.ladder = () => {
  const { ladder } = pageData.datasets;
  /** @type {Record<string, string | undefined>} */
  const names = {
    reference: say("A heap", "堆"),
    split_guards: say("Split guards", "拆开守卫"),
    two_queues: say("Two queues", "两个队列"),
    buckets: say("Buckets", "桶"),
    bit_parallel: say("64 cells at once", "一次 64 格"),
    boost_dijkstra: "Boost.Graph",
    open: say("All road", "全是道路"),
    guards: say("All guards", "全是守卫"),
    mixed: say("Mixed", "混合"),
    serpentine: say("One winding lane", "蛇形通道"),
  };
  const name = (/** @type {string} */ label) => names[label] ?? label;
  const stage = element("div");
  const show = (/** @type {number} */ column) =>
    stage.replaceChildren(barChart(ladder, column, name));
  show(0);
  const title = element(
    "h4",
    {},
    say("Speed against the heap, at 200×200", "200×200 时相对于堆的速度"),
  );
  return [
    title,
    row("controls", chooser(say("Grid", "图"), ladder.columns.map(name), 0, show)),
    stage,
  ];
};
