// Figures that run searches pop by pop.
/* global answerText, cellKey, chooser, createBoard, createCodeView, createPlayer, element, figures,
   gridOf, pageData, placeOf, queueStrip, row, say, sceneOf, search, terrainOf, trueTimes */

/**
 * One search, two frames a pop: taking a cell, then pushing its neighbours.
 * @param {string} title
 * @param {Dungeon} grid
 * @param {Rules} rules
 * @param {string} solution The source that follows these rules.
 */
function createSearchPane(title, grid, rules, solution) {
  const terrain = terrainOf(grid);
  const trace = search(terrain, rules);
  const truth = trueTimes(grid);
  const board = createBoard(title);
  const code = createCodeView(solution, "while (", "return -1");
  const strip = element("div");
  const lastFrame = 2 * trace.steps.length - 1;
  const place = (/** @type {Entry} */ { cell }) => placeOf(cell, grid.cols);

  /** Draws the frame and describes it. */
  function show(/** @type {number} */ wanted) {
    const frame = Math.min(wanted, lastFrame);
    const step = trace.steps[frame >> 1];
    const pushing = frame % 2 === 1;
    const done = trace.steps.slice(0, (frame + 1) >> 1);
    const queue = step.queue.filter((entry) => pushing || !step.pushed.includes(entry));

    /** @type {(number | null)[]} */
    const times = grid.cells.map((symbol) => (symbol === "r" ? 0 : null));
    for (const { cell, time } of done.flatMap(({ pushed }) => pushed)) times[cell] = time;
    const state = (/** @type {number} */ cell) => {
      if (cell === step.popped.cell) return "done current";
      if (queue.some((entry) => entry.cell === cell)) return "waiting";
      return times[cell] === null ? "" : "done";
    };
    const ended = frame === lastFrame;
    board.draw(sceneOf(grid, { times, truth, state, route: ended ? trace.route : [] }));
    const chips = queue.map((entry) => ({ top: String(entry.time), bottom: place(entry) }));
    strip.replaceChildren(queueStrip(say("Waiting, next first", "队列（最左先出）"), chips));

    if (ended) {
      code.light(trace.time === null ? "return -1" : "== 'a'");
      return say(`prints ${answerText(trace.time)}.`, `输出 ${answerText(trace.time)}。`);
    }
    if (!pushing) {
      code.light("here = queue.");
      const { time } = step.popped;
      const taken = place(step.popped);
      return say(`takes ${taken} at time ${time}.`, `取出 ${taken}，时间 ${time}。`);
    }
    const guardsOnly = step.pushed.every(({ cell }) => terrain.costs[cell] > 1);
    const pushLine = rules.queue === "cheap_to_front" && guardsOnly ? "push_back" : "queue.push";
    code.light(step.pushed.length > 0 ? pushLine : "continue;");
    const added = step.pushed.map(place).join(", ");
    return added
      ? say(`adds ${added}.`, `加入 ${added}。`)
      : say("finds nothing new.", "没有新格子。");
  }

  const disorder = trace.steps.findIndex(
    ({ popped }, pop) => pop > 0 && popped.time < trace.steps[pop - 1].popped.time,
  );
  return {
    view: element("div", {}, element("h4", {}, title), board.view, strip),
    code: code.view,
    frames: lastFrame + 1,
    stopAt: disorder < 0 ? undefined : 2 * disorder,
    describe(/** @type {number} */ frame) {
      const text = `${title}${say(" ", "：")}${show(frame)}`;
      if (disorder < 0 || frame !== 2 * disorder) return text;
      const before = trace.steps[disorder - 1].popped.time;
      return say(
        `${text} That is out of order: it has already gone on from time ${before}!`,
        `${text}顺序乱了：它刚才已经从时间 ${before} 往下走了！`,
      );
    },
  };
}

/** @param {ReturnType<typeof createSearchPane>[]} panes */
function playTogether(...panes) {
  const frames = Math.max(...panes.map((pane) => pane.frames));
  const describe = (/** @type {number} */ frame) =>
    panes.map((pane) => pane.describe(frame)).join(" ");
  const key = say(
    "Numbers are times; ! marks a wrong one. Dashed cells wait in the queue. Places are (row, column), from 0.",
    "数字是时间，带 ! 的是错的。虚线格在队列里等待。位置写作 (行, 列)，从 0 数起。",
  );
  const beside = panes.length === 1 ? [panes[0].code] : [];
  return [
    ...createPlayer(frames, describe, panes[0].stopAt),
    row("panes", ...panes.map((pane) => pane.view), ...beside),
    ...(panes.length === 1 ? [] : [row("panes", ...panes.map((pane) => pane.code))]),
    cellKey(key),
  ];
}

/** @param {Dungeon} grid */
function referencePane(grid) {
  const title = say("The priority queue", "优先队列");
  return createSearchPane(title, grid, { queue: "earliest_first" }, "reference");
}

figures.queues = () => {
  const grid = gridOf(pageData.inputs.naive_bfs);
  const title = say("The plain queue", "普通队列");
  const plain = createSearchPane(title, grid, { queue: "fifo" }, "naive_bfs");
  return playTogether(plain, referencePane(grid));
};

figures.replay = () => playTogether(referencePane(gridOf(pageData.inputs.failure)));

figures.fixes = () => {
  /** @type {[string, string, Rules][]} */
  const fixes = [
    [say("The deque", "双端队列"), "deque_front", { queue: "cheap_to_front" }],
    [
      say("The improving queue", "反复松弛的队列"),
      "early_exit",
      { queue: "fifo", marking: "improve_from_table" },
    ],
  ];
  const stage = element("div");
  const choose = (/** @type {number} */ index) => {
    const [title, solution, rules] = fixes[index];
    const grid = gridOf(pageData.inputs[solution]);
    stage.replaceChildren(...playTogether(createSearchPane(title, grid, rules, solution)));
  };
  choose(0);
  const titles = fixes.map(([title]) => title);
  return [row("controls", chooser(say("Fix", "补法"), titles, 0, choose)), stage];
};
