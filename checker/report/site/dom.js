// What every figure is built with. A page's scripts are joined into one, in the order that
// html_page.cpp lists them, so they share one scope.
/* exported pageData, figures, say, element, shape, button, chooser, slider, row,
   choiceButtons, kept */

/** @type {PageData} */
const pageData = JSON.parse(document.getElementById("page-data")?.textContent ?? "{}");

/**
 * By the name in a lesson's `<!-- figure: NAME WORD... -->` line.
 * @type {Record<string, (...words: string[]) => Node[]>}
 */
const figures = {};

/**
 * @param {string} english
 * @param {string} chinese
 */
function say(english, chinese) {
  return document.documentElement.lang === "zh" ? chinese : english;
}

/** @typedef {Record<string, string | number>} Attributes */

/**
 * Strings become text nodes, never markup.
 * @template {Element} Made
 * @param {Made} made
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} kind Classes of figures.css: "controls", "panes" or "layers".
 * @param {(Node | string)[]} children
 */
function row(kind, ...children) {
  return element("div", { class: kind }, ...children);
}

/**
 * @param {string} label
 * @param {() => void} action
 */
function button(label, action) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {string} label
 * @param {string[]} choices
 * @param {number} chosen
 * @param {(index: number) => void} action
 */
function chooser(label, choices, chosen, action) {
  const select = element("select", {}, ...choices.map((choice) => element("option", {}, choice)));
  select.selectedIndex = chosen;
  select.addEventListener("change", () => action(select.selectedIndex));
  return element("label", {}, element("span", {}, label), select);
}

/**
 * @param {string} label
 * @param {{min: number, max: number, value: number}} range
 * @param {(value: number) => void} action
 */
function slider(label, range, action) {
  const input = element("input", { type: "range", ...range });
  input.addEventListener("input", () => action(input.valueAsNumber));
  return { input, view: element("label", { class: "slider" }, element("span", {}, label), input) };
}

/**
 * Buttons of which one at most is pressed.
 * @param {string[]} labels
 * @param {(index: number) => void} action
 */
function choiceButtons(labels, action) {
  const buttons = labels.map((label, index) =>
    button(label, () => {
      buttons.forEach((other, at) => other.setAttribute("aria-pressed", String(at === index)));
      action(index);
    }),
  );
  for (const made of buttons) made.setAttribute("aria-pressed", "false");
  return buttons;
}

/** @type {Map<string, unknown>} */
const keptValues = new Map();

/**
 * The same value each time. A figure is built anew in each language: page.js carries its controls'
 * settings over, and this keeps whatever else the reader has changed.
 * @template Value
 * @param {string} key
 * @param {() => Value} make
 */
function kept(key, make) {
  if (!keptValues.has(key)) keptValues.set(key, make());
  return /** @type {Value} */ (keptValues.get(key));
}
