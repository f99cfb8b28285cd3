// The grid that the reader paints, to try to break plain BFS. A problem supplies its Game.
/* exported editorFigure */
/* global button, choiceButtons, chooser, copyControls, createBoard, createDraft, element,
   gridScene, kept, neighbourOrders, orderChooser, painted, resized, row, rowsOf, say */

/**
 * Both searches on a grid. `fault` is empty if plain BFS is right.
 * @param {Game} game
 * @param {Grid} grid
 * @param {string} order
 * @param {Trace} right
 */
function contest(game, grid, order, right = game.right(grid, order)) {
  const plain = game.plain(grid, order);
  const [printed, answer] = [plain, right].map((trace) => game.outputOf(trace, grid));
  const differs = printed === answer ? "" : say(`the answer is ${answer}`, `正确答案是 ${answer}`);
  return { plain, right, printed, answer, fault: game.fault?.(grid, plain, right) ?? differs };
}

/**
 * @param {Game} game
 * @param {Grid} grid
 * @param {ReturnType<typeof contest>} outcome
 */
function judgement(game, grid, { right, printed, fault }) {
  const said = printed.trim().replaceAll("\n", " ");
  const verdict = fault
    ? say(
        `You broke it: plain BFS prints ${said}, and ${fault}.`,
        `你卡掉它了：普通 BFS 输出 ${said}，${fault}。`,
      )
    : say(`Plain BFS prints ${said}, which is right.`, `普通 BFS 输出 ${said}，是对的。`);
  const failing = neighbourOrders.filter((order) => contest(game, grid, order, right).fault).length;
  return verdict + say(` Orders that fail: ${failing} of 24.`, `24 种顺序里有 ${failing} 种出错。`);
}

/**
 * @param {Game} game
 * @param {Grid} grid
 * @param {(grid: Grid) => void} change
 */
function gridChoosers(game, grid, change) {
  const { cols, number = 0 } = grid;
  const rows = grid.cells.length / cols;
  /** @type {(name: string, least: number, most: number, now: number, make: (n: number) => Grid) => Element} */
  const choose = (name, least, most, now, make) => {
    const values = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
    return chooser(name, values, now - least, (index) => change(make(least + index)));
  };
  // One cell cannot hold both a start and a goal.
  const shortest = (/** @type {number} */ other) => Math.ceil(game.ends.length / other);
  const most = game.longestSide;
  const sides = game.square
    ? [choose(say("Side", "边长"), 2, most, cols, (n) => resized(game, grid, n, n))]
    : [
        choose(say("Rows", "行"), shortest(cols), most, rows, (n) => resized(game, grid, n, cols)),
        choose(say("Columns", "列"), shortest(rows), most, cols, (n) =>
          resized(game, grid, rows, n),
        ),
      ];
  if (!game.number) return sides;
  const numbered = (/** @type {number} */ n) => ({ ...grid, number: n });
  return [...sides, choose(game.number.name, 0, game.number.most, number, numbered)];
}

/**
 * @param {Game} game
 * @param {ReturnType<typeof createDraft>} draft
 * @param {(grid: Grid, continues?: boolean) => void} change
 * @returns {Editing & {brushes: Element[]}}
 */
function paintingTools(game, draft, change) {
  let brush = "";
  let inHand = "";
  let strokeFrom = draft.grid;
  const paint = (/** @type {number} */ cell) =>
    change(painted(game, draft.grid, cell, inHand), draft.grid !== strokeFrom);
  /** @type {(cell: number, symbol: string) => void} */
  const startStroke = (cell, symbol) => {
    inHand = symbol;
    strokeFrom = draft.grid;
    paint(cell);
  };
  const labels = game.symbols.map(({ symbol, name }) => `${name} ${symbol}`);
  const brushes = choiceButtons(labels, (index) => (brush = game.symbols[index].symbol));
  brushes[0].click();
  return {
    brushes,
    press(cell) {
      const under = draft.grid.cells[cell];
      startStroke(cell, game.ends.includes(under) ? under : under === brush ? game.floor : brush);
    },
    drag(cell) {
      // The start and the goal hop over whatever is in their way.
      if (!game.ends.includes(inHand) || draft.grid.cells[cell] === game.floor) paint(cell);
    },
    type(cell, key) {
      const typed = key === "Backspace" || key === "Delete" ? game.floor : key.toLowerCase();
      const known = game.symbols.find(({ symbol }) => symbol.toLowerCase() === typed);
      if (known) startStroke(cell, known.symbol);
      return known !== undefined;
    },
  };
}

/** @param {Game} game */
function editorFigure(game) {
  const draft = kept("editor", () => createDraft(game));
  const titles = [say("Plain BFS: paint here", "普通 BFS：在这里画"), say("The truth", "正确答案")];
  const tools = paintingTools(game, draft, change);
  const boards = [createBoard(titles[0], tools), createBoard(titles[1])];
  const status = element("p", { class: "status short", role: "status" });
  const file = element("textarea", { readonly: "", "aria-label": say("Input file", "输入文件") });
  const sizes = element("span", { class: "sizes" });
  const undo = button(say("Undo", "撤销"), () => {
    draft.undo();
    draw();
  });
  const orders = orderChooser(draft.order, (order) => {
    draft.setOrder(order);
    draw();
  });

  function draw() {
    const { grid, order } = draft;
    const outcome = contest(game, grid, order);
    game
      .markings(grid, outcome.plain, outcome.right)
      .forEach((markings, index) => boards[index].draw(gridScene(game, grid, markings)));
    status.textContent = judgement(game, grid, outcome);
    status.classList.toggle("alert", outcome.fault !== "");
    file.value = game.inputOf(grid, rowsOf(grid));
    file.rows = file.value.split("\n").length;
    undo.disabled = !draft.canUndo();
    // The choosers are made anew, so the keyboard's place among them has to be put back.
    const focused = [...sizes.children].findIndex((one) => one.contains(document.activeElement));
    sizes.replaceChildren(...gridChoosers(game, grid, change));
    sizes.querySelectorAll("select")[focused]?.focus({ preventScroll: true });
  }
  /**
   * @param {Grid} grid
   * @param {boolean} [continues]
   */
  function change(grid, continues) {
    const objection = game.objection?.(grid);
    if (!objection) draft.change(grid, continues);
    draw();
    if (objection) status.textContent = objection;
  }
  draw();

  const panes = row(
    "panes",
    ...boards.map(({ view }, index) => element("div", {}, element("h4", {}, titles[index]), view)),
  );
  panes.addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z") undo.click();
  });
  const help = say(
    " Tap or drag to paint. By keyboard: arrows move, Space paints, a symbol or Delete sets the cell, and Ctrl+Z undoes.",
    "点击或拖动来涂色。键盘操作：方向键移动，空格涂色，输入符号或 Delete 直接设置格子，Ctrl+Z 撤销。",
  );
  return [
    row("controls", sizes, orders),
    row("controls", ...tools.brushes, undo),
    panes,
    status,
    element("p", { class: "key" }, game.key + help),
    row(
      "controls",
      file,
      copyControls("grid.in", () => file.value),
    ),
  ];
}
