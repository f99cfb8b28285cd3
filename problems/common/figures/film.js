// Plays searches that the kit has recorded, with a board for each layer of the state.
/* global createBoard, createPlayer, element, figures, pageData, partingsOf, placeOf, queueStrip,
   row, say, shotName, shotNames, spoken, subjectOf */

/**
 * A film numbers its layers as it meets them. These all number them as the last one does, so that
 * a layer's board is in the same place for each.
 * @param {Film[]} films
 * @returns {Film[]}
 */
function withSameLayers(films) {
  const named = [...films].reverse().flatMap(({ layers }) => layers);
  const layers = [...new Map(named.map((name) => [name[0], name])).values()];
  return films.map((film) => {
    const numbers = film.layers.map(([english]) => layers.findIndex((name) => name[0] === english));
    const moved = (/** @type {Shot} */ shot) => ({ ...shot, layer: numbers[shot.layer] });
    const steps = film.steps.map(({ popped, pushed, refused, queue }) => ({
      popped: moved(popped),
      pushed: pushed.map(moved),
      refused: refused.map(moved),
      queue: queue.map(moved),
    }));
    return { ...film, layers, steps, starts: film.starts.map(moved), route: film.route.map(moved) };
  });
}

/**
 * How one layer looks once `steps` have been taken.
 * @param {Film} film
 * @param {number} layer
 * @param {FilmStep[]} steps
 * @param {Shot[]} ringed
 * @returns {Scene}
 */
function layerScene(film, layer, steps, ringed) {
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
      parting: among(ringed),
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
  const prints = say(`Prints ${film.printed}.`, `输出 ${film.printed}。`);
  if (frame === 0) return say("Ready.", "准备开始。");
  if (frame > film.steps.length) return prints;
  const { popped, pushed, refused } = film.steps[frame - 1];
  const taken = shotName(film, popped);
  const [added, barred] = [shotNames(film, pushed), shotNames(film, refused)];
  const sentences = [
    say(`Takes ${taken}.`, `取出 ${taken}。`),
    added && say(`Adds ${added}.`, `加入 ${added}。`),
    barred && say(`Turns away ${barred}: already marked.`, `拒绝 ${barred}：已有标记。`),
    frame === film.steps.length && prints,
  ];
  return sentences.filter(Boolean).join(say(" ", ""));
}

/** @param {Film} film */
function createFilmPane(film) {
  const boards = film.layers.map((name) => createBoard(spoken(name) || spoken(film.title)));
  const strip = element("div");
  const caption = element("p", { class: "narration" });
  // The queue tells a state's layer by its board's letter.
  const letterOf = (/** @type {number} */ layer) =>
    boards.length > 1 ? `${(layer + 10).toString(36)}: ` : "";
  const layers = boards.map(({ view }, layer) =>
    element("div", {}, element("small", {}, letterOf(layer) + spoken(film.layers[layer])), view),
  );
  return {
    view: element(
      "div",
      { class: "film" },
      element("h4", {}, spoken(film.title)),
      row("layers", ...layers),
      strip,
      caption,
    ),
    /** @type {(frame: number, ringed: Shot[]) => void} */
    show(frame, ringed) {
      const steps = film.steps.slice(0, frame);
      boards.forEach((board, layer) => board.draw(layerScene(film, layer, steps, ringed)));
      const chips = (steps.at(-1)?.queue ?? film.starts).map(({ cell, layer, time }) => ({
        top: String(time),
        bottom: letterOf(layer) + placeOf(cell, film.cols),
      }));
      strip.replaceChildren(queueStrip(say("Waiting, next first", "队列（最左先出）"), chips));
      caption.textContent = narration(film, frame);
    },
  };
}

/** A solution's search beside the reference's, or the reference's alone. */
figures.film = (input) => {
  const films = withSameLayers(pageData.films[input]);
  const panes = films.map(createFilmPane);
  const partings = films.length > 1 ? partingsOf(films[0], films[1]) : [];
  const last = Math.max(...films.map(({ steps }) => steps.length));
  const outputs = films.map(
    (film) => subjectOf(film) + say(`prints ${film.printed}.`, `输出 ${film.printed}。`),
  );
  const show = (/** @type {number} */ frame) => {
    const parting = partings.find((one) => one.frame === frame);
    panes.forEach((pane, side) => pane.show(frame, parting?.shots[side] ?? []));
    if (frame === 0 && partings.length > 0) {
      return say(
        "Press Play. It stops where the two searches part.",
        "按“播放”，它会停在两个搜索分开的地方。",
      );
    }
    const sentences = [...(parting ? [parting.words] : []), ...(frame === last ? outputs : [])];
    return sentences.join(say(" ", "")) || say(`Pop ${frame}.`, `第 ${frame} 次出队。`);
  };
  const cost = spoken(films[0].cost);
  const key = say(
    `Each number is a ${cost}. Dashed cells wait in the queue, × is a move turned away, and a red frame shows where the searches part. Places are (row, column), from 0.`,
    `数字是${cost}。虚线格在队列里等待，× 是被拒绝的一步，红框是两个搜索分开的地方。位置写作 (行, 列)，从 0 数起。`,
  );
  return [
    ...createPlayer(last + 1, show, ...partings.map(({ frame }) => frame)),
    row("panes", ...panes.map(({ view }) => view)),
    element("p", { class: "key" }, key),
  ];
};

/** Introduces a wrong search in an explanation. */
function alikeNote() {
  const words = say(
    "The first search is not your program, but it makes the same mistake and prints the same here.",
    "第一个搜索不是你的程序，但它犯同样的错误，在这个输入上的输出也一样。",
  );
  return element("p", {}, words);
}

figures.replay = () => {
  const { solution = "", printed = "" } = pageData.alike ?? {};
  const [wrong] = pageData.films[solution] ?? [];
  const agrees = wrong?.printed === printed.trim().split(/\s+/).join(" ");
  return agrees ? [alikeNote(), ...figures.film(solution)] : figures.film("failure");
};
