// Figures that run BFS pop by pop: without parents, and with them.
/* global alikeNote, createBoard, createCodeView, createPlayer, deepRoute, element, figures,
   lessonMaze, mazeOf, mazeScene, neighbourOrders, pageData, placeOf, queueStrip, raceFigure, row,
   say, search */

/**
 * BFS with no parents, which can only print each cell as it is popped.
 * @param {Terrain} maze
 * @param {string} [order]
 */
function forgetFigure(maze, order) {
  const { steps, route } = search(maze, { queue: "fifo", order });
  const stray = steps.findIndex(({ popped }) => !route.includes(popped.cell));
  const board = createBoard(say("The queue", "队列"));
  const strips = element("div");
  const place = (/** @type {Entry} */ { cell }) => placeOf(cell, maze.cols);

  const show = (/** @type {number} */ frame) => {
    const { popped, queue } = steps[frame];
    const look = (/** @type {number} */ cell) => {
      if (cell === popped.cell) return { kind: "done current" };
      if (queue.some((entry) => entry.cell === cell)) return { kind: "waiting" };
      const gone = steps.slice(0, frame).some((step) => step.popped.cell === cell);
      return gone ? { label: "?" } : {};
    };
    board.draw(mazeScene(maze, look));
    const chip = (/** @type {Entry} */ entry) => ({ top: place(entry), bottom: "" });
    const printed = steps
      .slice(0, frame + 1)
      .map((step) => ({ ...chip(step.popped), kind: "done" }));
    strips.replaceChildren(
      queueStrip(say("All that the queue holds", "队列里的全部内容"), queue.map(chip)),
      queueStrip(say("If we print each cell as it is popped", "如果每取出一格就输出"), printed),
    );
    if (frame === stray) {
      return say(
        `Here the printing leaves the path: ${place(popped)} is on another branch. BFS follows every branch at once, and cannot know yet which one leads to G.`,
        `输出从这里开始偏离路径：${place(popped)} 在另一条岔路上。BFS 同时走所有岔路，此刻还不知道哪一条通向 G。`,
      );
    }
    if (frame < steps.length - 1) {
      return say(
        `Pop ${place(popped)}. Cells marked ? have left the queue for good.`,
        `取出 ${place(popped)}。标着 ? 的格子已经永远离开了队列。`,
      );
    }
    return say(
      `G! But which way did we come? We printed ${steps.length} cells, and the path has ${route.length}.`,
      `到 G 了！可是从哪条路来的？我们输出了 ${steps.length} 格，而路径只有 ${route.length} 格。`,
    );
  };
  return [
    ...createPlayer(steps.length, show, stray, steps.length - 1),
    row("panes", board.view, strips),
  ];
}

/**
 * A frame for each pop, then one for each step back along the parents.
 * @param {Terrain} maze
 */
function parentsFigure(maze) {
  const { steps, route } = search(maze, { queue: "fifo" });
  const board = createBoard(say("Parents", "父节点"));
  const code = createCodeView("reference", "for (; head", "print_path(head)");
  const strip = element("div");
  const place = (/** @type {number} */ cell) => placeOf(cell, maze.cols);

  const show = (/** @type {number} */ frame) => {
    const head = Math.min(frame, steps.length - 1);
    const array = [steps[0].popped, ...steps.slice(0, head + 1).flatMap(({ pushed }) => pushed)];
    const position = (/** @type {number} */ cell) =>
      array.findIndex((entry) => entry.cell === cell);
    const parent = (/** @type {number} */ at) => (at === 0 ? -1 : position(array[at].from));
    const walked = frame > head ? route.slice(head - frame) : [];
    const current = walked.length > 0 ? position(walked[0]) : head;
    const kindAt = (/** @type {number} */ at) =>
      at === current ? "done current" : at > head ? "waiting" : "done";

    const look = (/** @type {number} */ cell) =>
      position(cell) < 0 ? {} : { label: String(position(cell)), kind: kindAt(position(cell)) };
    /** @type {[number, number][]} */
    const arrows = array.slice(1).map(({ cell, from }) => [cell, from]);
    board.draw(mazeScene(maze, look, { arrows, route: walked }));
    const chips = array.map(({ cell }, at) => ({
      top: `${at}: ${place(cell)}`,
      bottom: say(`parent ${parent(at)}`, `父 ${parent(at)}`),
      kind: `${kindAt(at)} ${walked.includes(cell) ? "chosen" : ""}`,
    }));
    strip.replaceChildren(queueStrip(say("The array", "数组"), chips));

    if (walked.length > 0) {
      code.light("print_path(head)");
      const path = route.map(place).join(" ");
      return current === 0
        ? say(
            `Entry 0 has no parent. Print on the way out: ${path}`,
            `第 0 项没有父节点。返回时依次输出：${path}`,
          )
        : say(
            `Entry ${current} was found from entry ${parent(current)}.`,
            `第 ${current} 项是从第 ${parent(current)} 项找到的。`,
          );
    }
    if (head === steps.length - 1) {
      code.light("break;");
      return say(
        "The head is at G. Now follow the parents back.",
        "head 到了 G。现在顺着父节点往回走。",
      );
    }
    const added = steps[head].pushed.map(({ cell }) => place(cell)).join(", ");
    code.light(added ? "queue[tail++]" : "continue;");
    return added
      ? say(
          `The head is at entry ${head}. It adds ${added}, with parent ${head}.`,
          `head 在第 ${head} 项，加入 ${added}，父节点记为 ${head}。`,
        )
      : say(
          `The head is at entry ${head}, and finds nothing new.`,
          `head 在第 ${head} 项，没有新格子。`,
        );
  };
  const key = say(
    "Numbers are positions in the array. Each arrow points to a cell's parent.",
    "数字是在数组里的位置，箭头指向父节点。",
  );
  return [
    ...createPlayer(steps.length + route.length, show),
    row("panes", board.view, code.view),
    strip,
    element("p", { class: "key" }, key),
  ];
}

figures.forget = () => forgetFigure(mazeOf(lessonMaze));
figures.parents = () => parentsFigure(mazeOf(lessonMaze));

figures.replay = () => {
  const maze = mazeOf(pageData.inputs.failure);
  const { solution = "", printed = "" } = pageData.alike ?? {};
  const visits = (/** @type {string} */ order) =>
    search(maze, { queue: "fifo", order }).steps.map(({ popped }) => popped.cell);
  const isDeep = solution === "first_dfs_path";
  const agrees = (/** @type {string} */ order) =>
    (isDeep ? deepRoute(maze, order) : visits(order))
      .map((cell) => placeOf(cell, maze.cols))
      .join(" ") === printed.trim().split(/\s+/).join(" ");
  const order = (isDeep || solution === "naive_bfs") && neighbourOrders.find(agrees);
  if (!order) return parentsFigure(maze);
  // Each has a box of its own, for its buttons to stay at the top of.
  const parts = [(isDeep ? raceFigure : forgetFigure)(maze, order), parentsFigure(maze)];
  return [alikeNote(), ...parts.map((nodes) => element("div", {}, ...nodes))];
};
