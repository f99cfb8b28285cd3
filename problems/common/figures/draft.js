// What the reader has painted. It can be undone, and it outlives the visit to the page.
/* exported createDraft */
/* global neighbourOrders, parseGrid, recall, remember, rowsOf */

/**
 * The address is anyone's text, so only a valid grid of a sensible size is taken from it.
 * @param {Game} game
 * @returns {Grid}
 */
function startingGrid(game) {
  const shared = parseGrid(game, recall("grid") ?? "");
  const fits = shared && Math.max(shared.cols, rowsOf(shared).length) <= game.longestSide;
  const grid = fits ? shared : parseGrid(game, game.example);
  if (!grid) throw new Error(`not a grid: ${game.example}`);
  if (!game.number) return grid;
  const number = recall("number") ?? "";
  const allowed = /^\d+$/.test(number) && Number(number) <= game.number.most;
  return { ...grid, number: allowed ? Number(number) : game.number.usual };
}

/** @param {Game} game */
function createDraft(game) {
  /** @type {Grid[]} */
  const earlier = [];
  const set = (/** @type {Grid} */ grid) => {
    draft.grid = grid;
    remember("grid", rowsOf(grid).join("/"));
    if (game.number) remember("number", String(grid.number));
  };
  const linkedOrder = recall("order");
  const draft = {
    grid: startingGrid(game),
    order: neighbourOrders.find((order) => order === linkedOrder) ?? neighbourOrders[0],
    /**
     * @param {Grid} grid
     * @param {boolean} continues Whether it is undone together with the change before it.
     */
    change(grid, continues = false) {
      if (grid === draft.grid) return;
      if (!continues) earlier.push(draft.grid);
      set(grid);
    },
    setOrder(/** @type {string} */ order) {
      remember("order", (draft.order = order));
    },
    canUndo: () => earlier.length > 0,
    undo: () => set(earlier.pop() ?? draft.grid),
  };
  return draft;
}
