// A game's grids: reading them, changing them, and how they look. A change makes a new grid.
/* exported rowsOf, parseGrid, painted, resized, gridScene, everyTime, routeClock */

/** @param {Grid} grid */
function rowsOf({ cols, cells }) {
  return cells.join("").match(new RegExp(`.{${cols}}`, "g")) ?? [];
}

/**
 * From rows joined by slashes. Null unless the game allows it, whatever its size.
 * @param {Game} game
 * @param {string} text
 * @returns {Grid | null}
 */
function parseGrid(game, text) {
  const rows = text.split("/");
  const grid = { cols: rows[0].length, cells: [...rows.join("")] };
  const valid =
    rows.every((line) => line.length === grid.cols) &&
    grid.cells.every((cell) => game.symbols.some(({ symbol }) => symbol === cell)) &&
    [...game.ends].every((end) => grid.cells.filter((cell) => cell === end).length === 1) &&
    (!game.square || rows.length === grid.cols);
  return valid && !game.objection?.(grid) ? grid : null;
}

/**
 * The start or the goal moves to the cell, and is never painted over.
 * @param {Game} game
 * @param {Grid} grid
 * @param {number} cell
 * @param {string} symbol
 */
function painted(game, grid, cell, symbol) {
  if (game.ends.includes(grid.cells[cell]) || grid.cells[cell] === symbol) return grid;
  const cells = [...grid.cells];
  if (game.ends.includes(symbol)) cells[cells.indexOf(symbol)] = game.floor;
  cells[cell] = symbol;
  return { ...grid, cells };
}

/**
 * Keeps what fits. A start that is cut off takes the first cell, and a goal the last.
 * @param {Game} game
 * @param {Grid} grid
 * @param {number} rows
 * @param {number} cols With `rows`, enough for the start and the goal.
 */
function resized({ ends, floor }, grid, rows, cols) {
  const old = rowsOf(grid);
  const cells = Array.from(
    { length: rows * cols },
    (_, cell) => old[Math.floor(cell / cols)]?.[cell % cols] ?? floor,
  );
  [...ends].forEach((end, index) => {
    const free = [...cells.keys()].filter((cell) => !ends.includes(cells[cell]));
    if (!cells.includes(end)) cells[free[index === 0 ? 0 : free.length - 1]] = end;
  });
  return { ...grid, cols, cells };
}

/**
 * @param {Game} game
 * @param {Grid} grid
 * @param {Markings} markings
 * @returns {Scene}
 */
function gridScene(game, { cols, cells }, { times = [], isWrong, state, route } = {}) {
  const looks = cells.map((symbol, cell) => {
    const kind = game.symbols.find((known) => known.symbol === symbol)?.kind;
    const time = times[cell] ?? null;
    const wrong = time !== null && isWrong?.(cell);
    return {
      kind: `${kind} ${state?.(cell) ?? ""} ${wrong ? "wrong" : ""}`,
      letter: symbol === game.floor ? "" : symbol,
      label: time === null ? "" : `${time}${wrong ? "!" : ""}`,
    };
  });
  return { cols, cells: looks, route };
}

/**
 * For a game whose state is only a cell: plain BFS's time for each, beside the true one.
 * @type {Game["markings"]}
 */
function everyTime(_grid, { times, route }, right) {
  return [
    { times, route, isWrong: (cell) => times[cell] !== right.times[cell] },
    { times: right.times, route: right.route },
  ];
}

/**
 * Where a cell may be reached at several times, only those along the route are shown.
 * @param {Trace} trace
 * @returns {Markings}
 */
function routeClock({ route, clock, times }) {
  return {
    times: times.map((_, cell) => clock[route.lastIndexOf(cell)] ?? null),
    state: (cell) => (times[cell] === null ? "" : "done"),
    route,
  };
}
