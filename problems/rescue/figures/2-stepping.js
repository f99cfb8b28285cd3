// Figures that run searches pop by pop.
/* global alikeNote, answerText, cellKey, chooser, createBoard, createCodeView, createPlayer, element, figures,
   gridOf, neighbourOrders, pageData, placeOf, queueStrip, row, say, sceneOf, search, terrainOf,
   trueTimes */

/** @typedef {{title: string, rules: Rules & {order?: string}, why?: string}} Searcher */

/**
 * By frame: where a search first leaves time order, and where it first goes back in time.
 * @param {Trace} trace
 * @param {string} why
 */
function remarksOn({ steps }, why) {
  /** @type {Map<number, string>} */
  const remarks = new Map();
  const earliest = (/** @type {number} */ pop) =>
    Math.min(...(steps[pop - 1]?.queue ?? []).map(({ time }) => time));
  const parting = steps.findIndex(({ popped }, pop) => popped.time > earliest(pop));
  if (parting < 0) return remarks;
  const waiting = earliest(parting);
  remarks.set(
    2 * parting,
    say(
      `Here they part: the first passes over a cell that waits at time ${waiting}. ${why}`,
      `两者在这里分开：前者跳过了时间为 ${waiting} 的格子。${why}`,
    ),
  );
  const back = steps.findIndex(({ popped }, pop) => popped.time < steps[pop - 1]?.popped.time);
  if (back < 0) return remarks;
  const before = steps[back - 1].popped.time;
  return remarks.set(
    2 * back,
    say(
      `The first is out of order: it has already gone on from time ${before}!`,
      `前者的顺序乱了：它刚才已经从时间 ${before} 往下走了！`,
    ),
  );
}

/**
 * One search, two frames a pop: taking a cell, then pushing its neighbours.
 * @param {Searcher} searcher
 * @param {Grid} grid
 * @param {string} solution The source that follows its rules.
 */
function createSearchPane({ title, rules, why = "" }, grid, solution) {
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
    const isWrong = (/** @type {number} */ cell) => times[cell] !== truth[cell];
    board.draw(sceneOf(grid, { times, isWrong, state, route: ended ? trace.route : [] }));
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

  return {
    view: element("div", {}, element("h4", {}, title), board.view, strip),
    code: code.view,
    frames: lastFrame + 1,
    remarks: remarksOn(trace, why),
    describe: (/** @type {number} */ frame) => `${title}${say(" ", "：")}${show(frame)}`,
  };
}

/** @param {ReturnType<typeof createSearchPane>[]} panes */
function playTogether(...panes) {
  const frames = Math.max(...panes.map((pane) => pane.frames));
  const { remarks } = panes[0];
  const describe = (/** @type {number} */ frame) =>
    [...panes.map((pane) => pane.describe(frame)), remarks.get(frame) ?? ""].join(" ").trim();
  const key = say(
    "Numbers are times; ! marks a wrong one. Dashed cells wait in the queue. Places are (row, column), from 0.",
    "数字是时间，带 ! 的是错的。虚线格在队列里等待。位置写作 (行, 列)，从 0 数起。",
  );
  const beside = panes.length === 1 ? [panes[0].code] : [];
  return [
    ...createPlayer(frames, describe, ...remarks.keys()),
    row("panes", ...panes.map((pane) => pane.view), ...beside),
    ...(panes.length === 1 ? [] : [row("panes", ...panes.map((pane) => pane.code))]),
    cellKey(key),
  ];
}

/**
 * @param {Grid} grid
 * @param {string} [order]
 */
function referencePane(grid, order) {
  const title = say("The priority queue", "优先队列");
  return createSearchPane({ title, rules: { queue: "earliest_first", order } }, grid, "reference");
}

/** By the solution that does each. */
function wrongSearches() {
  /** @type {Record<string, Searcher>} */
  const all = {
    naive_bfs: {
      title: say("The plain queue", "普通队列"),
      rules: { queue: "fifo" },
      why: say("A plain queue goes by steps, not by time.", "普通队列按步数排队，而不是按时间。"),
    },
    deque_front: {
      title: say("The deque", "双端队列"),
      rules: { queue: "cheap_to_front" },
      why: say(
        "A road costs 1, not 0, so at the front it jumps ahead of earlier cells.",
        "走道路要花 1 而不是 0，放到队首就插到了更早的格子前面。",
      ),
    },
    early_exit: {
      title: say("The improving queue", "反复松弛的队列"),
      rules: { queue: "fifo", marking: "improve_from_table" },
      why: say(
        "It still goes by steps, so it can take the princess before her better time arrives.",
        "它仍然按步数排队，所以可能在更好的时间传到之前就取出公主。",
      ),
    },
  };
  return all;
}

/**
 * A wrong search beside the right one.
 * @param {string} solution
 * @param {Grid} grid
 * @param {string} [order]
 */
function playAgainstReference(solution, grid, order) {
  const searcher = wrongSearches()[solution];
  const rules = { ...searcher.rules, order };
  const wrong = createSearchPane({ ...searcher, rules }, grid, solution);
  return playTogether(wrong, referencePane(grid, order));
}

figures.queues = () => playAgainstReference("naive_bfs", gridOf(pageData.inputs.naive_bfs));

figures.replay = () => {
  const grid = gridOf(pageData.inputs.failure);
  const { solution = "", printed = "" } = pageData.alike ?? {};
  const rules = wrongSearches()[solution]?.rules;
  const agrees = (/** @type {string} */ order) =>
    answerText(search(terrainOf(grid), { ...rules, order }).time) === printed.trim();
  const order = rules && neighbourOrders.find(agrees);
  if (!order) return playTogether(referencePane(grid));
  return [alikeNote(), ...playAgainstReference(solution, grid, order)];
};

figures.fixes = () => {
  const fixes = ["deque_front", "early_exit"];
  const stage = element("div");
  const choose = (/** @type {number} */ index) => {
    const grid = gridOf(pageData.inputs[fixes[index]]);
    const printed = answerText(search(terrainOf(grid), wrongSearches()[fixes[index]].rules).time);
    const answer = answerText(trueTimes(grid)[terrainOf(grid).goal]);
    const outcome = say(
      `On this grid it prints ${printed}, and the answer is ${answer}.`,
      `在这张图上它输出 ${printed}，正确答案是 ${answer}。`,
    );
    stage.replaceChildren(element("p", {}, outcome), ...playAgainstReference(fixes[index], grid));
  };
  choose(0);
  const titles = fixes.map((solution) => wrongSearches()[solution].title);
  return [row("controls", chooser(say("Fix", "补法"), titles, 0, choose)), stage];
};
