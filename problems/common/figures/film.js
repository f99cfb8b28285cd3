// Plays searches that the kit has recorded, with a board for each layer of the state.
/* global createBoard, createPlayer, element, figures, pageData, placeOf, queueStrip, row, say */

/** @param {Bilingual} words */
function spoken([english, chinese]) {
  return say(english, chinese);
}

/**
 * How one layer looks once `steps` have been taken.
 * @param {Film} film
 * @param {number} layer
 * @param {FilmStep[]} steps
 * @returns {Scene}
 */
function layerScene(film, layer, steps) {
  const last = steps.at(-1);
  const here = (/** @type {Shot[]} */ shots) => shots.filter((shot) => shot.layer === layer);
  const reached = here([...film.starts, ...steps.flatMap(({ pushed }) => pushed)]);
  const times = new Map(reached.map(({ cell, time }) => [cell, String(time)]));
  const cells = [...film.cells].map((symbol, cell) => {
    const among = (/** @type {Shot[]} */ shots) => here(shots).some((shot) => shot.cell === cell);
    const [floor, wall] = film.ground;
    const refused = among(last?.refused ?? []);
    const kinds = {
      wall: symbol === wall && !times.has(cell) && !refused,
      end: film.marks.includes(symbol),
      guard: symbol !== floor && symbol !== wall && !film.marks.includes(symbol),
      done: times.has(cell),
      waiting: among(last?.queue ?? film.starts),
      current: last !== undefined && among([last.popped]),
      wrong: refused,
    };
    return {
      kind: Object.entries(kinds)
        .flatMap(([kind, holds]) => (holds ? [kind] : []))
        .join(" "),
      letter: symbol === floor ? "" : symbol,
      label: (times.get(cell) ?? "") + (refused ? "×" : ""),
    };
  });
  const ended = steps.length === film.steps.length;
  return { cols: film.cols, cells, route: ended ? here(film.route).map(({ cell }) => cell) : [] };
}

/**
 * @param {Film} film
 * @param {number} frame How many states have been taken.
 */
function narration(film, frame) {
  const name = (/** @type {Shot} */ { cell, layer, time }) => {
    const state = [spoken(film.layers[layer]), `${spoken(film.cost)} ${time}`].filter(Boolean);
    return `${placeOf(cell, film.cols)} [${state.join(say(", ", "，"))}]`;
  };
  if (frame === 0) return say("Ready.", "准备开始。");
  if (frame >= film.steps.length) return say(`Prints ${film.printed}.`, `输出 ${film.printed}。`);
  const { popped, pushed, refused } = film.steps[frame - 1];
  const taken = say(
    `Takes ${name(popped)} and adds ${pushed.length}.`,
    `取出 ${name(popped)}，加入 ${pushed.length} 个。`,
  );
  if (refused.length === 0) return taken;
  return (
    taken +
    say(
      ` Turns away ${name(refused[0])}: that cell is marked.`,
      `${name(refused[0])} 被拒绝：那一格已有标记。`,
    )
  );
}

/** @param {Film} film */
function createFilmPane(film) {
  const boards = film.layers.map((name) => createBoard(spoken(name) || spoken(film.title)));
  const strip = element("div");
  const caption = element("p", { class: "narration" });
  const layers = boards.map(({ view }, layer) =>
    element("div", {}, element("small", {}, spoken(film.layers[layer])), view),
  );
  return {
    view: element(
      "div",
      {},
      element("h4", {}, spoken(film.title)),
      caption,
      row("layers", ...layers),
      strip,
    ),
    show(/** @type {number} */ frame) {
      const steps = film.steps.slice(0, frame);
      boards.forEach((board, layer) => board.draw(layerScene(film, layer, steps)));
      const chips = (steps.at(-1)?.queue ?? film.starts).map(({ cell, time }) => ({
        top: String(time),
        bottom: placeOf(cell, film.cols),
      }));
      strip.replaceChildren(queueStrip(say("Waiting, next first", "队列（最左先出）"), chips));
      caption.textContent = narration(film, frame);
    },
  };
}

/** The searches recorded on one solution's counterexample, side by side. */
figures.film = (input) => {
  const films = pageData.films[input];
  const panes = films.map(createFilmPane);
  const frames = 1 + Math.max(...films.map(({ steps }) => steps.length));
  const show = (/** @type {number} */ frame) => {
    for (const pane of panes) pane.show(frame);
    if (frame < frames - 1) return say(`Pop ${frame}.`, `第 ${frame} 次出队。`);
    return films
      .map(({ title, printed }) =>
        say(`${title[0]} prints ${printed}.`, `${title[1]}输出 ${printed}。`),
      )
      .join(" ");
  };
  const cost = spoken(films[0].cost);
  const key = say(
    `Each number is a ${cost}. Dashed cells wait in the queue, and × is a move turned away. Places are (row, column), from 0.`,
    `数字是${cost}。虚线格在队列里等待，× 是被拒绝的一步。位置写作 (行, 列)，从 0 数起。`,
  );
  return [
    ...createPlayer(frames, show),
    row("panes", ...panes.map(({ view }) => view)),
    element("p", { class: "key" }, key),
  ];
};

figures.replay = () => figures.film("failure");
