// Mazes, and the figures in which the reader moves their walls.
/* exported mazeOf, mazeScene, lessonMaze, deepRoute, raceFigure */
/* global createBoard, element, figures, kept, orderChooser, placeOf, row, say, search, slider */

const lessonMaze = "00010/01010/01000/00110/10110";

/**
 * Takes the 25 digits in order, and passes over all else.
 * @param {string} text
 * @returns {Terrain}
 */
function mazeOf(text) {
  const costs = [...text.replace(/[^01]/g, "")].map((digit) => (digit === "0" ? 1 : 0));
  return { cols: 5, costs, start: 0, goal: costs.length - 1 };
}

/**
 * @param {Terrain} maze
 * @param {(cell: number) => {label?: string, kind?: string}} look For each open cell.
 * @param {Partial<Scene>} [more]
 * @returns {Scene}
 */
function mazeScene({ cols, costs, start, goal }, look, more = {}) {
  const cells = costs.map((cost, cell) => {
    if (cost === 0) return { kind: "wall", letter: "#" };
    const { label, kind = "" } = look(cell);
    const letter = cell === start ? "S" : cell === goal ? "G" : "";
    return { kind: `${letter ? "end" : ""} ${kind}`, letter, label };
  });
  return { cols, cells, ...more };
}

/**
 * @param {string} name
 * @param {Terrain} maze
 * @param {() => void} changed
 */
function createWallBoard(name, maze, changed) {
  return createBoard(name, {
    press(cell) {
      if (cell !== maze.start && cell !== maze.goal) maze.costs[cell] = 1 - maze.costs[cell];
      changed();
    },
  });
}

function wallKey() {
  const text = say(
    "S start, G goal, # wall. Click a cell, or use the arrow keys and Space, to add or remove a wall.",
    "S 起点，G 终点，# 墙。点击格子，或用方向键加空格，可以加墙或拆墙。",
  );
  return element("p", { class: "key" }, text);
}

figures.wave = () => {
  const maze = kept("wave", () => mazeOf(lessonMaze));
  const board = createWallBoard(say("The wave", "波前"), maze, draw);
  const status = element("p", { class: "status short", role: "status" });
  const steps = slider(say("Steps", "步数"), { min: 0, max: 16, value: 3 }, draw);

  function draw() {
    const { times, time } = search(maze, { queue: "fifo", drained: true });
    steps.input.max = String(Math.max(...times.map((at) => at ?? 0)));
    const now = steps.input.valueAsNumber;
    const look = (/** @type {number} */ cell) => {
      const at = times[cell] ?? Infinity;
      return at > now ? {} : { label: String(at), kind: at === now ? "done current" : "done" };
    };
    board.draw(mazeScene(maze, look));
    const front = times.filter((at) => at === now).length;
    status.textContent = say(
      `The wave's edge is at distance ${now}, and holds ${front} of the cells.`,
      `距离为 ${now} 的格子有 ${front} 个。`,
    );
    if (time === null) {
      status.textContent += say(" The wave will never reach G.", "波永远到不了 G。");
    } else if (time <= now) {
      status.textContent += say(` It reached G in ${time} steps.`, `它用 ${time} 步到达了 G。`);
    }
  }
  draw();
  return [row("controls", steps.view), board.view, status, wallKey()];
};

/**
 * The first path that depth-first search finds.
 * @param {Terrain} maze
 * @param {string} order
 */
function deepRoute(maze, order) {
  // A stack goes on from the neighbour that was pushed last.
  const backwards = [...order].reverse().join("");
  return search(maze, { queue: "stack", marking: "on_pop", order: backwards }).route;
}

/**
 * @param {Terrain} maze
 * @param {string} order
 */
function raceFigure(maze, order) {
  const titles = [say("DFS: the first path", "DFS：第一条路"), say("BFS", "BFS")];
  const boards = titles.map((title) => createWallBoard(title, maze, draw));
  const status = element("p", { class: "status short", role: "status" });

  function draw() {
    const routes = [deepRoute(maze, order), search(maze, { queue: "fifo", order }).route];
    const [deep, wide] = routes.map((route) => route.length - 1);
    const parting = deep > wide ? routes[0].findIndex((cell, at) => cell !== routes[1][at]) : -1;
    routes.forEach((route, index) => {
      const look = (/** @type {number} */ cell) =>
        route.includes(cell)
          ? { label: String(route.indexOf(cell)), kind: cell === route[parting] ? "parting" : "" }
          : {};
      boards[index].draw(mazeScene(maze, look, { route }));
    });
    status.classList.toggle("alert", deep > wide);
    status.textContent =
      wide < 0
        ? say("There is no path.", "没有路。")
        : say(
            `DFS takes ${deep} steps, BFS ${wide}.`,
            `DFS 走了 ${deep} 步，BFS 走了 ${wide} 步。`,
          );
    if (parting < 0) return;
    const turn = placeOf(routes[0][parting], maze.cols);
    status.textContent += say(
      ` They part at step ${parting}: DFS tries ${turn} first, and keeps to it because it leads to G at all.`,
      `两者在第 ${parting} 步分开：DFS 先试了 ${turn}，只要这条路能到 G，它就不再回头。`,
    );
  }
  draw();
  const orders = orderChooser(order, (chosen) => {
    order = chosen;
    draw();
  });
  const panes = boards.map(({ view }, index) =>
    element("div", {}, element("h4", {}, titles[index]), view),
  );
  return [row("controls", orders), row("panes", ...panes), status, wallKey()];
}

figures.race = () =>
  raceFigure(
    kept("race", () => mazeOf("00000/01110/00100/10101/10000")),
    "RDLU",
  );
