// Rescue's rules, and how a search looks on one of its grids.
/* exported gridOf, terrainOf, sceneOf, trueTimes, answerText, routePane, cellKey */
/* global createBoard, editorFigure, element, everyTime, figures, gridScene, parseGrid, say, search */

/** @returns {Game} */
function rescueGame() {
  return {
    symbols: [
      { symbol: "x", name: say("Guard", "守卫"), kind: "guard" },
      { symbol: "#", name: say("Wall", "墙"), kind: "wall" },
      { symbol: "@", name: say("Road", "道路"), kind: "" },
      { symbol: "r", name: say("Knight", "骑士"), kind: "end" },
      { symbol: "a", name: say("Princess", "公主"), kind: "end" },
    ],
    floor: "@",
    ends: "ra",
    example: "@@@@@@@/@@@#@@@/r@@#@@a/@@@@@@@",
    longestSide: 16,
    inputOf: ({ cols }, rows) => `1\n${rows.length} ${cols}\n${rows.join("\n")}\n`,
    plain: (grid, order) => search(terrainOf(grid), { queue: "fifo", order, traced: false }),
    right: (grid, order) =>
      search(terrainOf(grid), { queue: "earliest_first", order, drained: true, traced: false }),
    outputOf: ({ time }) => answerText(time),
    markings: everyTime,
    key: say("Numbers are times, and ! marks a wrong one.", "数字是时间，带 ! 的是错的。"),
  };
}

figures.editor = () => editorFigure(rescueGame());

/**
 * From a one-case input file, or from rows joined by slashes.
 * @param {string} text
 */
function gridOf(text) {
  const rows = text.includes("\n") ? text.trim().split("\n").slice(2).join("/") : text;
  const grid = parseGrid(rescueGame(), rows);
  if (!grid) throw new Error(`not a grid: ${text}`);
  return grid;
}

/**
 * @param {Grid} grid
 * @returns {Terrain}
 */
function terrainOf({ cols, cells }) {
  const costs = cells.map((cell) => (cell === "#" ? 0 : cell === "x" ? 2 : 1));
  return { cols, costs, start: cells.indexOf("r"), goal: cells.indexOf("a") };
}

/** @param {Grid} grid */
function trueTimes(grid) {
  return search(terrainOf(grid), { queue: "earliest_first", drained: true }).times;
}

/** @param {number | null} time */
function answerText(time) {
  return time === null ? "Impossible" : String(time);
}

/**
 * @param {Grid} grid
 * @param {Markings} [markings]
 */
function sceneOf(grid, markings) {
  return gridScene(rescueGame(), grid, markings);
}

/**
 * A route, with the clock's reading on each of its cells and the costs added up.
 * @param {string} title
 * @param {Grid} grid
 * @param {Trace} trace
 */
function routePane(title, grid, { route, times, time }) {
  const board = createBoard(title);
  const along = times.map((at, cell) => (route.includes(cell) ? at : null));
  board.draw(sceneOf(grid, { route, times: along }));
  const costs = route.slice(1).map((cell) => terrainOf(grid).costs[cell]);
  const sum = `${costs.join(" + ")} = ${time}`;
  const caption = say(`${costs.length} steps, time ${sum}`, `${costs.length} 步，用时 ${sum}`);
  return element("div", {}, element("h4", {}, title), board.view, element("p", {}, caption));
}

/** @param {string} [more] */
function cellKey(more = "") {
  const cells = say("r knight, a princess, x guard, # wall. ", "r 骑士，a 公主，x 守卫，# 墙。");
  return element("p", { class: "key" }, cells + more);
}
