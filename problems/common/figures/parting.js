// Finds where a recorded wrong search parts from the right one, and says how.
/* exported partingsOf, shotName, shotNames, spoken, subjectOf */
/* global placeOf, say */

/**
 * @typedef {object} Parting
 * @property {number} frame How many states each search has taken.
 * @property {[Shot[], Shot[]]} shots The states concerned, in the wrong search and in the right one.
 * @property {string} words
 */

/** @param {Bilingual} words */
function spoken([english, chinese]) {
  return say(english, chinese);
}

/**
 * Its title, to start a sentence with. Chinese too leaves a space after a Latin word.
 * @param {Film} film
 */
function subjectOf({ title }) {
  return spoken(title).replace(/\w$/, "$& ");
}

/**
 * Such as "(1, 1) [1 charge left, time 2]".
 * @param {Film} film
 * @param {Shot} shot
 */
function shotName(film, { cell, layer, time }) {
  const state = [spoken(film.layers[layer]), `${spoken(film.cost)} ${time}`].filter(Boolean);
  return `${placeOf(cell, film.cols)} [${state.join(say(", ", "，"))}]`;
}

/**
 * @param {Film} film
 * @param {Shot[]} shots
 */
function shotNames(film, shots) {
  return shots.map((shot) => shotName(film, shot)).join(say(", ", "、"));
}

/**
 * @param {Shot[]} shots
 * @param {Shot[]} others
 */
function shotsNotIn(shots, others) {
  const key = (/** @type {Shot} */ { layer, cell, time }) => `${layer} ${cell} ${time}`;
  const known = new Set(others.map(key));
  return shots.filter((shot) => !known.has(key(shot)));
}

/**
 * Nothing if the two take and add the same states at this step.
 * @param {Film} wrong
 * @param {Film} right
 * @param {number} step
 * @returns {Parting | undefined}
 */
function partingAt(wrong, right, step) {
  const [ours, theirs] = [wrong.steps[step], right.steps[step]];
  const names = (/** @type {Shot[]} */ ...shots) => shotNames(wrong, shots);
  /** @type {(shots: Parting["shots"], english: string, chinese: string) => Parting} */
  const parting = (shots, english, chinese) => ({
    frame: step + 1,
    shots,
    words: say(
      `Here they part. ${subjectOf(wrong)}${english}. ${wrong.why[0]}`,
      `两者在这里分开：${subjectOf(wrong)}${chinese}。${wrong.why[1]}`,
    ),
  });
  if (!ours || !theirs) return undefined;
  if (shotsNotIn([ours.popped], [theirs.popped]).length > 0) {
    const [taken, due] = [names(ours.popped), names(theirs.popped)];
    return parting(
      [[ours.popped], [theirs.popped]],
      `takes ${taken}, where the right search takes ${due}`,
      `取出 ${taken}，而正确的搜索取出 ${due}`,
    );
  }
  const missed = shotsNotIn(theirs.pushed, ours.pushed);
  const extra = shotsNotIn(ours.pushed, theirs.pushed);
  if (missed.length > 0) {
    const lost = names(...missed);
    return parting(
      [missed, missed],
      `leaves out ${lost}, which the right search adds`,
      `没有加入 ${lost}，而正确的搜索加入了`,
    );
  }
  if (extra.length === 0) return undefined;
  const added = names(...extra);
  return parting(
    [extra, extra],
    `adds ${added}, and the right search does not`,
    `加入了 ${added}，而正确的搜索没有`,
  );
}

/**
 * The first step at which they differ. That one may be harmless, so also the step, if any, at which
 * the wrong search turns the best route away. The films must number their layers alike.
 * @param {Film} wrong
 * @param {Film} right
 * @returns {Parting[]}
 */
function partingsOf(wrong, right) {
  const first = wrong.steps.map((_, step) => partingAt(wrong, right, step)).find(Boolean);
  if (!first) return [];
  const reached = [...wrong.starts, ...wrong.steps.flatMap(({ pushed }) => pushed)];
  const shots = shotsNotIn(right.route, reached).slice(0, 1);
  const frame = 1 + wrong.steps.findIndex(({ refused }) => shotsNotIn(shots, refused).length === 0);
  if (shots.length === 0 || frame < first.frame) return [first];
  const lost = shotNames(wrong, shots);
  const words = say(
    `This costs the answer: the best route needs ${lost}, and it is turned away.`,
    `答案就丢在这一步：最优路线要经过 ${lost}，它却被拒绝了。`,
  );
  return frame > first.frame
    ? [first, { frame, shots: [shots, shots], words }]
    : [{ ...first, words: first.words + say(" ", "") + words }];
}
