// The grid that the reader paints, to try to break BFS.
/* global answerText, button, cellKey, chooser, createBoard, element, figures, gridOf,
   neighbourOrders, orderChooser, parseGrid, recall, remember, row, say, sceneOf, search, terrainOf,
   trueTimes */

const longestSide = 16;

/** @param {Dungeon} grid */
function rowsOf({ cols, cells }) {
  return cells.join("").match(new RegExp(`.{${cols}}`, "g")) ?? [];
}

/**
 * Keeps what fits. A knight or princess who is cut off takes a corner.
 * @param {Dungeon} grid
 * @param {number} rows
 * @param {number} cols
 */
function resized(grid, rows, cols) {
  const old = rowsOf(grid);
  const cells = Array.from(
    { length: rows * cols },
    (_, cell) => old[Math.floor(cell / cols)]?.[cell % cols] ?? "@",
  );
  if (!cells.includes("r")) cells[cells[0] === "a" ? 1 : 0] = "r";
  if (!cells.includes("a")) cells[cells.length - (cells.at(-1) === "r" ? 2 : 1)] = "a";
  return { cols, cells };
}

/** The address is anyone's text, so only a valid grid of a sensible size is taken from it. */
function startingGrid() {
  const shared = parseGrid(recall("grid") ?? "");
  const fits = shared && Math.max(shared.cols, rowsOf(shared).length) <= longestSide;
  return fits ? shared : gridOf("@@@@@@@/@@@#@@@/r@@#@@a/@@@@@@@");
}

/**
 * @param {Dungeon} grid
 * @param {Trace} plain
 * @param {Trace} best
 */
function judgement(grid, plain, best) {
  const terrain = terrainOf(grid);
  const wrong = neighbourOrders.filter(
    (order) => search(terrain, { queue: "fifo", order }).time !== best.time,
  ).length;
  const [said, truth] = [answerText(plain.time), answerText(best.time)];
  const outcome =
    said === truth
      ? say(`Plain BFS prints ${said}, which is right.`, `普通 BFS 输出 ${said}，是对的。`)
      : say(
          `You broke it: plain BFS prints ${said}, and the answer is ${truth}.`,
          `你卡掉它了：普通 BFS 输出 ${said}，正确答案是 ${truth}。`,
        );
  const orders = say(` Orders that fail: ${wrong} of 24.`, `24 种顺序里有 ${wrong} 种出错。`);
  return outcome + orders;
}

/** @param {HTMLTextAreaElement} file */
function copyControls(file) {
  const copy = button(say("Copy", "复制"), () => {
    file.select();
    // Where the browser refuses, the text is left selected for the reader to copy.
    navigator.clipboard?.writeText(file.value).catch(() => file.focus());
  });
  const save = element(
    "a",
    { download: "grid.in", href: "#" },
    say("Save grid.in", "保存 grid.in"),
  );
  save.addEventListener("click", () => {
    save.href = `data:text/plain,${encodeURIComponent(file.value)}`;
  });
  return row("controls", file, copy, save);
}

/** @param {(symbol: string) => void} choose */
function brushButtons(choose) {
  const names = [say("Guard x", "守卫 x"), say("Wall #", "墙 #"), say("Road", "道路")];
  const buttons = [..."x#@"].map((symbol, index) =>
    button(names[index], () => {
      buttons.forEach((other, at) => other.setAttribute("aria-pressed", String(at === index)));
      choose(symbol);
    }),
  );
  buttons[0].click();
  return buttons;
}

figures.editor = () => {
  let grid = startingGrid();
  let order = neighbourOrders.find((known) => known === recall("order")) ?? neighbourOrders[0];
  let brush = "x";
  let inHand = brush;

  /** @type {(cell: number, symbol: string) => void} */
  const put = (cell, symbol) => {
    if ("ra".includes(grid.cells[cell])) return;
    if ("ra".includes(symbol)) grid.cells[grid.cells.indexOf(symbol)] = "@";
    grid.cells[cell] = symbol;
    change(grid);
  };
  const titles = [say("Plain BFS: paint here", "普通 BFS：在这里画"), say("The truth", "正确答案")];
  const editable = createBoard(titles[0], {
    press(cell) {
      const under = grid.cells[cell];
      inHand = "ra".includes(under) ? under : under === brush ? "@" : brush;
      put(cell, inHand);
    },
    drag: (cell) => put(cell, inHand),
    type(cell, key) {
      const symbol = key === "Backspace" || key === "Delete" ? "@" : key.toLowerCase();
      if (/^[@#xra]$/.test(symbol)) put(cell, symbol);
      return /^[@#xra]$/.test(symbol);
    },
  });
  const answer = createBoard(titles[1]);
  const status = element("p", { class: "status short", role: "status" });
  const file = element("textarea", { readonly: "", "aria-label": say("Input file", "输入文件") });

  function draw() {
    const plain = search(terrainOf(grid), { queue: "fifo", order });
    const best = search(terrainOf(grid), { queue: "earliest_first", order });
    const truth = trueTimes(grid);
    editable.draw(sceneOf(grid, { times: plain.times, truth, route: plain.route }));
    answer.draw(sceneOf(grid, { times: truth, route: best.route }));
    status.textContent = judgement(grid, plain, best);
    status.classList.toggle("alert", plain.time !== best.time);
    const rows = rowsOf(grid);
    file.value = `1\n${rows.length} ${grid.cols}\n${rows.join("\n")}\n`;
    file.rows = rows.length + 3;
  }
  function change(/** @type {Dungeon} */ next) {
    grid = next;
    remember("grid", rowsOf(grid).join("/"));
    remember("order", order);
    draw();
  }
  draw();

  const sides = Array.from({ length: longestSide - 1 }, (_, index) => String(index + 2));
  const settings = [
    chooser(say("Rows", "行"), sides, rowsOf(grid).length - 2, (index) =>
      change(resized(grid, index + 2, grid.cols)),
    ),
    chooser(say("Columns", "列"), sides, grid.cols - 2, (index) =>
      change(resized(grid, rowsOf(grid).length, index + 2)),
    ),
    orderChooser(order, (chosen) => {
      order = chosen;
      change(grid);
    }),
  ];
  const keys = say(
    "! marks a wrong time. By keyboard: arrows move, Space paints, and r, a, x, # or Delete set the cell.",
    "带 ! 的时间是错的。键盘操作：方向键移动，空格涂色，r、a、x、# 或 Delete 直接设置格子。",
  );
  const panes = [editable, answer].map(({ view }, index) =>
    element("div", {}, element("h4", {}, titles[index]), view),
  );
  return [
    row("controls", ...brushButtons((symbol) => (brush = symbol)), ...settings),
    row("panes", ...panes),
    status,
    cellKey(keys),
    copyControls(file),
  ];
};
