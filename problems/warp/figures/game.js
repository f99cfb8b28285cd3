// Warp's rules, for the editor.
/* global editorFigure, everyTime, figures, neighboursOf, say, searchStates */

/**
 * The walks are tried first, then the rest of the 5×5 square, row by row.
 * @param {Grid} grid
 * @param {string} order
 * @returns {Space}
 */
function warpSpace({ cols, cells }, order) {
  const offsets = [-2, -1, 0, 1, 2];
  const warpsFrom = (/** @type {number} */ cell) =>
    offsets.flatMap((down) =>
      offsets
        .filter((right) => Math.abs(down) + Math.abs(right) > 1)
        .filter((right) => (cell % cols) + right >= 0 && (cell % cols) + right < cols)
        .map((right) => cell + down * cols + right),
    );
  /** @type {(targets: number[], cost: number) => (State & {cost: number})[]} */
  const movesTo = (targets, cost) =>
    targets
      .filter((cell) => (cells[cell] ?? "#") !== "#")
      .map((cell) => ({ cell, layer: 0, cost }));
  return {
    cells: cells.length,
    starts: [{ cell: cells.indexOf("S"), layer: 0 }],
    moves: ({ cell }) => [
      ...movesTo(neighboursOf(cell, cols, cells.length, order), 0),
      ...movesTo(warpsFrom(cell), 1),
    ],
    isGoal: ({ cell }) => cells[cell] === "G",
    leastCost: 0,
  };
}

/**
 * The file gives the start and the goal as numbers, counted from 1.
 * @type {Game["inputOf"]}
 */
function warpInput({ cols, cells }, rows) {
  const ends = [..."SG"]
    .map((end) => cells.indexOf(end))
    .map((cell) => `${Math.floor(cell / cols) + 1} ${(cell % cols) + 1}`);
  const ground = rows.map((line) => line.replace(/[SG]/g, "."));
  return [`${rows.length} ${cols}`, ...ends, ...ground, ""].join("\n");
}

/** @returns {Game} */
function warpGame() {
  /** @type {Rules} */
  const deque = { queue: "cheap_to_front", marking: "improve_from_table", drained: true };
  return {
    symbols: [
      { symbol: "#", name: say("Wall", "墙"), kind: "wall" },
      { symbol: ".", name: say("Road", "道路"), kind: "" },
      { symbol: "S", name: say("Start", "起点"), kind: "end" },
      { symbol: "G", name: say("Goal", "终点"), kind: "end" },
    ],
    floor: ".",
    ends: "SG",
    example: "S#.#.#G/.#.#.#./.#.#.#.",
    longestSide: 12,
    inputOf: warpInput,
    plain: (grid, order) => searchStates(warpSpace(grid, order), { queue: "fifo", traced: false }),
    right: (grid, order) => searchStates(warpSpace(grid, order), { ...deque, traced: false }),
    outputOf: ({ time }) => String(time ?? -1),
    markings: everyTime,
    key: say("Numbers count warps, and ! marks a wrong one.", "数字是传送次数，带 ! 的是错的。"),
  };
}

figures.editor = () => editorFigure(warpGame());
