// The rules of Monsters, for the editor.
/* global editorFigure, figures, neighboursOf, placeOf, routeClock, say, searchStates */

const monstersWave = 0;
const yourWave = 1;

/**
 * One queue for everyone, monsters first. A cell belongs to the wave that gets there first.
 * @param {Grid} grid
 * @param {string} order
 * @param {{monstersMove?: boolean, withYou?: boolean}} who
 */
function race({ cols, cells }, order, { monstersMove = true, withYou = true } = {}) {
  /** @type {(symbol: string, layer: number) => State[]} */
  const all = (symbol, layer) =>
    cells.flatMap((found, cell) => (found === symbol ? [{ cell, layer }] : []));
  const around = (/** @type {number} */ cell) => neighboursOf(cell, cols, cells.length, order);
  /** @type {Space} */
  const space = {
    cells: cells.length,
    starts: [...all("M", monstersWave), ...(withYou ? all("A", yourWave) : [])],
    moves: ({ cell, layer }) =>
      around(cell)
        .filter((next) => cells[next] !== "#" && (monstersMove || layer === yourWave))
        .map((next) => ({ cell: next, layer, cost: 1 })),
    isGoal: ({ cell, layer }) => layer === yourWave && around(cell).length < 4,
    marksCells: true,
  };
  return searchStates(space, { queue: "fifo", traced: false });
}

/** How soon a monster can be in each cell. */
function dangerOf(/** @type {Grid} */ grid) {
  return race(grid, "RDLU", { withYou: false }).times;
}

/**
 * The cells of a route where a monster can be waiting.
 * @param {Grid} grid
 * @param {number[]} route
 */
function unsafeCells(grid, route) {
  const danger = dangerOf(grid);
  return route.filter((cell, time) => (danger[cell] ?? Infinity) <= time);
}

/** @type {Game["outputOf"]} */
function escapeText({ route, time }, { cols }) {
  const letters = route.slice(1).map((cell, index) => {
    const step = cell - route[index];
    return step === cols ? "D" : step === -cols ? "U" : step === 1 ? "R" : "L";
  });
  return time === null ? "NO" : `YES\n${time}\n${letters.join("")}`;
}

/** @returns {Game} */
function monstersGame() {
  return {
    symbols: [
      { symbol: "M", name: say("Monster", "怪物"), kind: "guard" },
      { symbol: "#", name: say("Wall", "墙"), kind: "wall" },
      { symbol: ".", name: say("Floor", "空地"), kind: "" },
      { symbol: "A", name: say("You", "你"), kind: "end" },
    ],
    floor: ".",
    ends: "A",
    example: "#######/#M....#/#.#.A../#.....#/#.#####",
    longestSide: 16,
    inputOf: ({ cols }, rows) => `${rows.length} ${cols}\n${rows.join("\n")}\n`,
    plain: (grid, order) => race(grid, order, { monstersMove: false }),
    right: race,
    outputOf: escapeText,
    // Plain BFS never misses an escape, so only its route can be wrong.
    fault(grid, { route }) {
      const [cell] = unsafeCells(grid, route);
      if (cell === undefined) return "";
      const place = placeOf(cell, grid.cols);
      return say(`a monster can be waiting at ${place}`, `而怪物可以在 ${place} 等着你`);
    },
    markings(grid, plain, right) {
      const unsafe = unsafeCells(grid, plain.route);
      return [
        { ...routeClock(plain), state: undefined, isWrong: (cell) => unsafe.includes(cell) },
        { times: dangerOf(grid), route: right.route },
      ];
    },
    key: say(
      "The first board has your times, with ! where you can be caught. The second has how soon a monster can be in each cell, and a safe route if there is one.",
      "第一张图是你的时间，带 ! 的地方会被抓住。第二张图是怪物最早到达各格的时间；有安全路线时也会画出来。",
    ),
  };
}

figures.editor = () => editorFigure(monstersGame());
