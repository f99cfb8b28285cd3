// A grid drawn in SVG, which the reader may be allowed to change.
/* exported createBoard, orderChooser, placeOf */
/* global chooser, element, neighbourOrders, say, shape */

/**
 * @typedef {object} CellLook
 * @property {string} kind Classes of figures.css, such as "wall" or "guard waiting".
 * @property {string} [letter] In the corner when there is also a label.
 * @property {string} [label]
 * @typedef {object} Scene
 * @property {number} cols
 * @property {CellLook[]} cells
 * @property {number[]} [route]
 * @property {[number, number][]} [arrows] Between neighbouring cells.
 * @typedef {object} Editing
 * @property {(cell: number) => void} press
 * @property {(cell: number) => void} [drag] Not by a finger.
 * @property {(cell: number, key: string) => boolean} [type] Whether it used the key.
 */

/** The same as in html_document.cpp, whose pictures share these styles. */
const cellSide = 48;

/**
 * @param {number} cell
 * @param {number} cols
 */
function placeOf(cell, cols) {
  return `(${Math.floor(cell / cols)}, ${cell % cols})`;
}

/** @param {Scene} scene */
function shapesOf({ cols, cells, route = [], arrows = [] }) {
  const centre = (/** @type {number} */ cell) => [
    ((cell % cols) + 0.5) * cellSide,
    (Math.floor(cell / cols) + 0.5) * cellSide,
  ];
  const at = (/** @type {number} */ cell) => `translate(${centre(cell)})`;
  const tiles = cells.map(({ kind }, cell) =>
    shape("rect", {
      class: `cell ${kind}`,
      transform: at(cell),
      ...{ x: -22, y: -22, width: 44, height: 44, rx: 6 },
    }),
  );
  const pointers = arrows.map(([from, to]) => {
    const turn = to === from + 1 ? 0 : to === from - 1 ? 180 : to > from ? 90 : 270;
    const transform = `${at(from)} rotate(${turn})`;
    return shape("path", { class: "arrow", d: "M18 -6 L30 0 L18 6 Z", transform });
  });
  const texts = cells.map(({ kind, letter = "", label = "" }, cell) =>
    shape(
      "g",
      { class: kind, transform: at(cell) },
      shape("text", label ? { class: "corner", x: -13, y: -12 } : { class: "letter" }, letter),
      shape("text", { class: "label", y: letter ? 4 : 0 }, label),
    ),
  );
  const line = shape("polyline", { class: "route", points: route.map(centre).join(" ") });
  return [...tiles, line, ...pointers, ...texts];
}

/**
 * @param {string} name For readers who cannot see it.
 * @param {Editing} [editing]
 */
function createBoard(name, editing) {
  const svg = shape("svg", { class: "board", role: "img" });
  const spoken = element("span", { class: "unseen", "aria-live": "polite" });
  /** @type {Scene} */
  let scene = { cols: 1, cells: [] };
  let cursor = 0;

  /** @param {Scene} next */
  function draw(next) {
    scene = next;
    const { cols, cells } = scene;
    const describe = (/** @type {CellLook} */ { letter = "", label = "" }) =>
      `${letter} ${label}`.trim() || say("open", "空");
    cursor = Math.min(cursor, cells.length - 1);
    svg.setAttribute("viewBox", `0 0 ${cols * cellSide} ${(cells.length / cols) * cellSide}`);
    svg.style.maxWidth = `${cols * (cols > 7 ? 54 : 68)}px`;
    svg.setAttribute("aria-label", editing ? name : `${name}: ${cells.map(describe).join(", ")}`);
    svg.replaceChildren(...shapesOf(scene));
    if (!editing) return;
    const corner = { x: (cursor % cols) * cellSide, y: Math.floor(cursor / cols) * cellSide };
    svg.append(shape("rect", { class: "cursor", ...corner, width: cellSide, height: cellSide }));
    spoken.textContent = `${placeOf(cursor, cols)} ${describe(cells[cursor])}`;
  }

  /** @param {MouseEvent} event */
  function cellUnder(event) {
    const box = svg.getBoundingClientRect();
    const side = box.width / scene.cols;
    const col = Math.floor((event.clientX - box.left) / side);
    const cell = Math.floor((event.clientY - box.top) / side) * scene.cols + col;
    return col >= 0 && col < scene.cols && cell in scene.cells ? cell : cursor;
  }

  /** @param {Editing} actions */
  function listen({ press, drag, type }) {
    svg.setAttribute("role", "application");
    svg.setAttribute("tabindex", "0");
    // A finger may be about to scroll, so it edits only with a tap, which ends in a click.
    let byFinger = false;
    svg.addEventListener("pointerdown", (event) => {
      byFinger = event.pointerType === "touch";
      if (byFinger || event.button !== 0) return;
      svg.setPointerCapture(event.pointerId);
      press((cursor = cellUnder(event)));
    });
    svg.addEventListener("click", (event) => {
      if (byFinger) press((cursor = cellUnder(event)));
    });
    svg.addEventListener("pointermove", (event) => {
      if (byFinger || !svg.hasPointerCapture(event.pointerId)) return;
      if (cellUnder(event) !== cursor) drag?.((cursor = cellUnder(event)));
    });
    svg.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey) return;
      /** @type {Record<string, number | undefined>} */
      const moves = {
        ArrowLeft: cursor % scene.cols > 0 ? -1 : 0,
        ArrowRight: (cursor + 1) % scene.cols > 0 ? 1 : 0,
        ArrowUp: -scene.cols,
        ArrowDown: scene.cols,
      };
      const move = moves[event.key];
      if (move !== undefined) {
        if (cursor + move in scene.cells) cursor += move;
        draw(scene);
      } else if (event.key === " " || event.key === "Enter") {
        press(cursor);
      } else if (!type?.(cursor, event.key)) {
        return;
      }
      event.preventDefault();
    });
  }

  if (editing) listen(editing);
  return { view: element("div", { class: "board-frame" }, svg, spoken), draw };
}

/**
 * @param {string} chosen
 * @param {(order: string) => void} action
 */
function orderChooser(chosen, action) {
  /** @type {Record<string, string>} */
  const words = {
    R: say("right", "右"),
    D: say("down", "下"),
    L: say("left", "左"),
    U: say("up", "上"),
  };
  const names = neighbourOrders.map((order) => [...order].map((way) => words[way]).join("-"));
  return chooser(say("Order", "顺序"), names, neighbourOrders.indexOf(chosen), (index) =>
    action(neighbourOrders[index]),
  );
}
