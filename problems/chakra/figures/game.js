// Chakra's rules, for the editor.
/* global editorFigure, figures, neighboursOf, routeClock, say, searchStates */

/**
 * A layer is the charges left.
 * @param {Grid} grid
 * @param {string} order
 * @returns {Space}
 */
function chakraSpace({ cols, cells, number = 0 }, order) {
  return {
    cells: cells.length,
    starts: [{ cell: cells.indexOf("@"), layer: number }],
    moves: (here) =>
      neighboursOf(here.cell, cols, cells.length, order)
        .map((cell) => ({ cell, layer: here.layer - (cells[cell] === "#" ? 1 : 0), cost: 1 }))
        .filter(({ layer }) => layer >= 0),
    isGoal: ({ cell }) => cells[cell] === "+",
  };
}

/** @returns {Game} */
function chakraGame() {
  /** @type {Rules} */
  const rules = { queue: "fifo", traced: false };
  return {
    symbols: [
      { symbol: "#", name: say("Enemy", "敌人"), kind: "wall" },
      { symbol: "*", name: say("Road", "道路"), kind: "" },
      { symbol: "@", name: say("Start", "起点"), kind: "end" },
      { symbol: "+", name: say("Goal", "终点"), kind: "end" },
    ],
    floor: "*",
    ends: "@+",
    example: "****#**/@***#*+/****#**",
    longestSide: 16,
    number: { name: say("Charges", "查克拉"), most: 9, usual: 1 },
    inputOf: ({ cols, number }, rows) => `${rows.length} ${cols} ${number}\n${rows.join("\n")}\n`,
    plain: (grid, order) => searchStates({ ...chakraSpace(grid, order), marksCells: true }, rules),
    right: (grid, order) => searchStates(chakraSpace(grid, order), rules),
    outputOf: ({ time }) => String(time ?? -1),
    markings: (_grid, plain, right) => [routeClock(plain), routeClock(right)],
    key: say(
      "Numbers are times along the route, and the search has reached the shaded cells.",
      "数字是沿路线的时间，带底色的格子是搜索到过的。",
    ),
  };
}

figures.editor = () => editorFigure(chakraGame());
