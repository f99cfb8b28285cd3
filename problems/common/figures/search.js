// The part of problems/common/search.cpp that the figures need. A test holds the two to the same
// trace, event for event.
/* exported search, searchStates, terrainSpace, neighboursOf, neighbourOrders */

/**
 * Cells are numbered row by row. A layer is all that a state holds besides its cell.
 * @typedef {{cell: number, layer: number}} State
 * @typedef {object} Space
 * @property {number} cells How many there are.
 * @property {State[]} starts
 * @property {(here: State) => (State & {cost: number})[]} moves In the order in which they are tried.
 * @property {(here: State) => boolean} isGoal
 * @property {boolean} [marksCells] Whether all layers share one table of marks.
 * @property {number} [leastCost]
 * @typedef {{cols: number, costs: number[], start: number, goal: number}} Terrain
 * @typedef {State & {time: number, from: number, fromLayer: number}} Entry
 * @typedef {{popped: Entry, pushed: Entry[], queue: Entry[]}} Step
 * @typedef {object} Trace
 * @property {number | null} time
 * @property {number[]} route
 * @property {number[]} clock The time at each cell of the route.
 * @property {Step[]} steps
 * @property {(number | null)[]} times Each cell's earliest mark, in any layer.
 * @typedef {object} Rules
 * @property {"fifo" | "stack" | "earliest_first" | "cheap_to_front"} queue
 * @property {"on_push" | "on_pop" | "improve_from_table"} [marking]
 * @property {boolean} [drained] Whether it goes on after reaching the goal.
 * @property {boolean} [traced] Whether it keeps its steps, which is most of its work.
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
 * @param {number} cell
 * @param {number} cols
 * @param {number} cells
 * @param {string} order Such as "RDLU".
 */
function neighboursOf(cell, cols, cells, order) {
  /** @type {Record<string, number>} */
  const toward = {
    R: (cell + 1) % cols === 0 ? -1 : cell + 1,
    D: cell + cols,
    L: cell % cols === 0 ? -1 : cell - 1,
    U: cell - cols,
  };
  return [...order].map((way) => toward[way]).filter((next) => next >= 0 && next < cells);
}

/**
 * @param {Space} space
 * @param {Rules} rules
 * @returns {Trace}
 */
function searchStates(space, { queue: kind, marking = "on_push", drained = false, traced = true }) {
  /** @type {Trace} */
  const trace = {
    time: null,
    route: [],
    clock: [],
    steps: [],
    times: Array(space.cells).fill(null),
  };
  /** @type {Map<number, Entry>} */
  const marks = new Map();
  /** @type {Entry[]} */
  const queue = [];
  /** @type {Entry | undefined} */
  let goal;

  const slotOf = (/** @type {State} */ { cell, layer }) =>
    cell + (space.marksCells ? 0 : layer * space.cells);
  const mark = (/** @type {Entry} */ entry) => {
    marks.set(slotOf(entry), entry);
    trace.times[entry.cell] = Math.min(entry.time, trace.times[entry.cell] ?? Infinity);
  };
  const mayEnter = (/** @type {Entry} */ entry) => {
    const known = marks.get(slotOf(entry));
    const improves = marking === "improve_from_table" || (drained && space.isGoal(entry));
    return !known || (improves && entry.time < known.time);
  };
  /** @type {(entry: Entry, cost: number) => void} */
  const push = (entry, cost) => {
    if (marking !== "on_pop") mark(entry);
    let place = queue.length;
    if (kind === "stack" || (kind === "cheap_to_front" && cost === space.leastCost)) place = 0;
    while (kind === "earliest_first" && place > 0 && queue[place - 1].time > entry.time) place--;
    queue.splice(place, 0, entry);
  };
  /** Returns what it pushed. */
  const visit = (/** @type {Entry} */ here) => {
    if (marking === "on_pop" && !mayEnter(here)) return [];
    if (marking === "on_pop") mark(here);
    const best = marks.get(slotOf(here)) ?? here;
    if (space.isGoal(here)) {
      if (!goal || best.time < goal.time) goal = best;
      return [];
    }
    return space.moves(here).flatMap(({ cell, layer, cost }) => {
      const entry = { cell, layer, time: best.time + cost, from: here.cell, fromLayer: here.layer };
      if (!mayEnter(entry)) return [];
      push(entry, cost);
      return [entry];
    });
  };

  for (const start of space.starts) {
    push({ ...start, time: 0, from: start.cell, fromLayer: start.layer }, 0);
  }
  for (let popped; (drained || !goal) && (popped = queue.shift()); ) {
    const pushed = visit(popped);
    if (traced) trace.steps.push({ popped, pushed, queue: [...queue] });
  }
  trace.time = goal?.time ?? null;
  for (let at = goal; at; ) {
    trace.route.unshift(at.cell);
    trace.clock.unshift(at.time);
    at =
      at.from === at.cell ? undefined : marks.get(slotOf({ cell: at.from, layer: at.fromLayer }));
  }
  return trace;
}

/**
 * A cell's cost is paid on entering it, and 0 is a wall.
 * @param {Terrain} terrain
 * @param {string} order
 * @returns {Space}
 */
function terrainSpace({ cols, costs, start, goal }, order) {
  return {
    cells: costs.length,
    starts: [{ cell: start, layer: 0 }],
    moves: (here) =>
      neighboursOf(here.cell, cols, costs.length, order)
        .map((cell) => ({ cell, layer: 0, cost: costs[cell] }))
        .filter(({ cost }) => cost > 0),
    isGoal: ({ cell }) => cell === goal,
    leastCost: 1,
  };
}

/**
 * @param {Terrain} terrain
 * @param {Rules & {order?: string}} rules
 */
function search(terrain, rules) {
  return searchStates(terrainSpace(terrain, rules.order ?? neighbourOrders[0]), rules);
}
