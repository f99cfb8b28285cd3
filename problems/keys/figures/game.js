// The rules of Keys, for the editor.
/* global editorFigure, figures, neighboursOf, routeClock, say, searchStates */

const mostSnakes = 5;

/** The highest key on the grid is the last one needed. */
function kindsOf(/** @type {Grid} */ { cells }) {
  return Math.max(...cells.map((symbol) => Number(symbol) || 0));
}

/**
 * A layer is the keys in hand, above a bit for each dead snake.
 * @param {Grid} grid
 * @param {string} order
 * @returns {Space}
 */
function keysSpace(grid, order) {
  const { cols, cells } = grid;
  const kinds = kindsOf(grid);
  const snakes = [...cells.keys()].filter((cell) => cells[cell] === "S");
  /** @type {(layer: number, cell: number) => State & {cost: number}} */
  const enter = (layer, cell) => {
    const snake = cells[cell] === "S" ? 1 << snakes.indexOf(cell) : 0;
    const key = cells[cell] === String((layer >> mostSnakes) + 1) ? 1 << mostSnakes : 0;
    return { cell, layer: (layer | snake) + key, cost: snake & ~layer ? 2 : 1 };
  };
  return {
    cells: cells.length,
    starts: [{ cell: cells.indexOf("K"), layer: 0 }],
    moves: (here) =>
      neighboursOf(here.cell, cols, cells.length, order)
        .filter((cell) => cells[cell] !== "#")
        .map((cell) => enter(here.layer, cell)),
    isGoal: ({ cell, layer }) => cells[cell] === "T" && layer >> mostSnakes === kinds,
  };
}

/** @returns {Game} */
function keysGame() {
  return {
    symbols: [
      { symbol: "S", name: say("Snake", "蛇"), kind: "guard" },
      { symbol: "#", name: say("Closed", "封闭"), kind: "wall" },
      { symbol: ".", name: say("Open", "空房间"), kind: "" },
      ...[..."123"].map((symbol) => ({ symbol, name: say("Key", "钥匙"), kind: "end" })),
      { symbol: "K", name: say("Start", "起点"), kind: "end" },
      { symbol: "T", name: say("Goal", "终点"), kind: "end" },
    ],
    floor: ".",
    ends: "KT",
    example: "K..1/.##./.##./...T",
    // Each snake doubles the states, and every stroke is searched in 24 orders.
    longestSide: 8,
    square: true,
    objection: ({ cells }) =>
      cells.filter((symbol) => symbol === "S").length > mostSnakes
        ? say(`A grid has at most ${mostSnakes} snakes.`, `一张图最多有 ${mostSnakes} 条蛇。`)
        : "",
    inputOf: (grid, rows) => `${grid.cols} ${kindsOf(grid)}\n${rows.join("\n")}\n0 0\n`,
    plain: (grid, order) => searchStates(keysSpace(grid, order), { queue: "fifo", traced: false }),
    right: (grid, order) =>
      searchStates(keysSpace(grid, order), { queue: "earliest_first", traced: false }),
    outputOf: ({ time }) => String(time ?? "impossible"),
    markings: (_grid, plain, right) => [routeClock(plain), routeClock(right)],
    key: say(
      "Numbers are times along the route: the last one, where it passes twice. Every key up to the highest on the grid is needed.",
      "数字是沿路线的时间，经过两次的格子只写后一次。从 1 号到图上最大编号的钥匙都要拿到。",
    ),
  };
}

figures.editor = () => editorFigure(keysGame());
