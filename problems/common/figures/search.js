// The part of checker/problem/search.cpp that the figures need. A test holds the two to the same
// trace, event for event.
/* exported search, neighbourOrders */

/**
 * Cells are numbered row by row.
 * @typedef {{cols: number, costs: number[], start: number, goal: number}} Terrain
 * @typedef {{cell: number, time: number, from: number}} Entry
 * @typedef {{popped: Entry, pushed: Entry[], queue: Entry[]}} Step
 * @typedef {{time: number | null, route: number[], steps: Step[], times: (number | null)[]}} Trace
 * @typedef {object} Rules
 * @property {"fifo" | "stack" | "earliest_first" | "cheap_to_front"} queue
 * @property {"on_push" | "on_pop" | "improve_from_table"} [marking]
 * @property {boolean} [drained] Whether it goes on after reaching the goal.
 * @property {string} [order] Such as "RDLU".
 */

/** All 24, starting with right-down-left-up. */
const neighbourOrders = (function arrangements(/** @type {string} */ letters) {
  /** @type {string[]} */
  const all = [...letters].flatMap((first) =>
    arrangements(letters.replace(first, "")).map((rest) => first + rest),
  );
  return letters === "" ? [""] : all;
})("RDLU");

/**
 * @param {Terrain} terrain
 * @param {number} cell
 * @param {string} order
 */
function openNeighbours({ cols, costs }, cell, order) {
  /** @type {Record<string, number>} */
  const toward = {
    R: (cell + 1) % cols === 0 ? -1 : cell + 1,
    D: cell + cols,
    L: cell % cols === 0 ? -1 : cell - 1,
    U: cell - cols,
  };
  return [...order].map((way) => toward[way]).filter((next) => costs[next] > 0);
}

/**
 * @param {Terrain} terrain
 * @param {Rules} rules
 * @returns {Trace}
 */
function search(terrain, { queue: kind, marking = "on_push", drained = false, order = "RDLU" }) {
  const { costs, start, goal } = terrain;
  /** @type {Trace} */
  const trace = { time: null, route: [], steps: [], times: costs.map(() => null) };
  const parents = costs.map(() => start);
  /** @type {Entry[]} */
  const queue = [];

  const record = (/** @type {Entry} */ entry) => {
    trace.times[entry.cell] = entry.time;
    parents[entry.cell] = entry.from;
  };
  const mayEnter = (/** @type {Entry} */ { cell, time }) => {
    const known = trace.times[cell];
    const improves = marking === "improve_from_table" || (drained && cell === goal);
    return known === null || (improves && time < known);
  };
  const push = (/** @type {Entry} */ entry) => {
    if (marking !== "on_pop") record(entry);
    let place = queue.length;
    if (kind === "stack" || (kind === "cheap_to_front" && costs[entry.cell] === 1)) place = 0;
    if (kind === "earliest_first") place = queue.filter(({ time }) => time <= entry.time).length;
    queue.splice(place, 0, entry);
  };
  /** Returns what it pushed. */
  const visit = (/** @type {Entry} */ entry) => {
    if (marking === "on_pop" && !mayEnter(entry)) return [];
    if (marking === "on_pop") record(entry);
    const time = trace.times[entry.cell] ?? entry.time;
    if (entry.cell === goal) {
      trace.time = time;
      return [];
    }
    const pushed = openNeighbours(terrain, entry.cell, order)
      .map((cell) => ({ cell, time: time + costs[cell], from: entry.cell }))
      .filter(mayEnter);
    pushed.forEach(push);
    return pushed;
  };

  push({ cell: start, time: 0, from: start });
  for (let popped; (drained || trace.time === null) && (popped = queue.shift()); ) {
    const pushed = visit(popped);
    trace.steps.push({ popped, pushed, queue: [...queue] });
  }
  if (trace.time !== null) {
    for (let cell = goal; cell !== start; cell = parents[cell]) trace.route.unshift(cell);
    trace.route.unshift(start);
  }
  return trace;
}
