// Rescue's grids, and how a search looks on one.
/* exported parseGrid, gridOf, terrainOf, sceneOf, trueTimes, answerText, routePane, cellKey */
/* global createBoard, element, say, search */

/** @typedef {{cols: number, cells: string[]}} Dungeon */

/**
 * From rows joined by slashes. Null unless it is a valid grid.
 * @param {string} text
 * @returns {Dungeon | null}
 */
function parseGrid(text) {
  const rows = text.split("/");
  const cells = [...rows.join("")];
  const once = (/** @type {string} */ mark) => cells.filter((cell) => cell === mark).length === 1;
  const even = rows.every((line) => line.length === rows[0].length && /^[@#xra]+$/.test(line));
  return even && once("r") && once("a") ? { cols: rows[0].length, cells } : null;
}

/**
 * From a one-case input file, or from rows joined by slashes.
 * @param {string} text
 */
function gridOf(text) {
  const grid = parseGrid(text.includes("\n") ? text.trim().split("\n").slice(2).join("/") : text);
  if (!grid) throw new Error(`not a grid: ${text}`);
  return grid;
}

/**
 * @param {Dungeon} grid
 * @returns {Terrain}
 */
function terrainOf({ cols, cells }) {
  const costs = cells.map((cell) => (cell === "#" ? 0 : cell === "x" ? 2 : 1));
  return { cols, costs, start: cells.indexOf("r"), goal: cells.indexOf("a") };
}

/** @param {Dungeon} grid */
function trueTimes(grid) {
  return search(terrainOf(grid), { queue: "earliest_first", drained: true }).times;
}

/** @param {number | null} time */
function answerText(time) {
  return time === null ? "Impossible" : String(time);
}

/**
 * @param {Dungeon} grid
 * @param {object} [marks]
 * @param {(number | null)[]} [marks.times]
 * @param {(number | null)[]} [marks.truth] A time that differs from this is marked.
 * @param {(cell: number) => string} [marks.state]
 * @param {number[]} [marks.route]
 * @returns {Scene}
 */
function sceneOf({ cols, cells }, { times = [], truth = times, state = () => "", route } = {}) {
  /** @type {Record<string, string>} */
  const kinds = { "#": "wall", x: "guard", r: "end", a: "end", "@": "" };
  const looks = cells.map((symbol, cell) => {
    const time = times[cell] ?? null;
    const wrong = time !== null && time !== truth[cell];
    return {
      kind: `${kinds[symbol]} ${state(cell)} ${wrong ? "wrong" : ""}`,
      letter: symbol === "@" ? "" : symbol,
      label: time === null ? "" : `${time}${wrong ? "!" : ""}`,
    };
  });
  return { cols, cells: looks, route };
}

/**
 * A route, with the clock's reading on each of its cells and the costs added up.
 * @param {string} title
 * @param {Dungeon} grid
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
