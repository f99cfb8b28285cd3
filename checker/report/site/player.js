// Steps through the frames of a figure.
/* exported createPlayer, queueStrip */
/* global button, element, row, say, slider */

/**
 * @param {number} count
 * @param {(frame: number) => string} show Draws a frame, and returns what to say about it.
 * @param {number[]} stops Playing pauses at these frames.
 */
function createPlayer(count, show, ...stops) {
  const millisecondsPerFrame = count > 60 ? 250 : 750;
  const last = count - 1;
  const status = element("p", { class: "status", role: "status" });
  let frame = 0;
  let timer = 0;

  /** @param {number} wanted */
  function go(wanted) {
    frame = Math.max(0, Math.min(wanted, last));
    position.input.valueAsNumber = frame;
    status.textContent = show(frame);
    status.classList.toggle("alert", stops.includes(frame));
  }
  function pause() {
    clearInterval(timer);
    timer = 0;
    toggle.textContent = say("Play", "播放");
  }
  function tick() {
    go(frame + 1);
    if (frame === last || stops.includes(frame) || !status.isConnected) pause();
  }
  function play() {
    if (frame === last) go(0);
    toggle.textContent = say("Pause", "暂停");
    timer = setInterval(tick, millisecondsPerFrame);
  }
  const jump = (/** @type {number} */ wanted) => {
    pause();
    go(wanted);
  };

  const toggle = button(say("Play", "播放"), () => (timer ? pause() : play()));
  toggle.classList.add("primary");
  const position = slider(say("Step", "进度"), { min: 0, max: last, value: 0 }, jump);
  const back = button(say("Back", "上一步"), () => jump(frame - 1));
  const next = button(say("Next", "下一步"), () => jump(frame + 1));
  go(0);
  return [row("controls player", toggle, back, next, position.view), status];
}

/**
 * @param {string} title
 * @param {{top: string, bottom: string, kind?: string}[]} items
 */
function queueStrip(title, items) {
  const chips = items.map(({ top, bottom, kind = "" }) =>
    element("li", { class: kind }, element("b", {}, top), element("small", {}, bottom)),
  );
  const list = element("ol", { "data-empty": say("empty", "空") }, ...chips);
  return element("div", { class: "strip" }, element("span", {}, title), list);
}
