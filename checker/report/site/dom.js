// What every figure is built with. A page's scripts are joined into one, in the order that
// html_page.cpp lists them, so they share one scope.
/* exported pageData, figures, say, element, shape, button, chooser, slider, row, remember, recall */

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
 * @param {string} kind A class of site.css: "controls", "panes" or "layers".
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
 * Keeps a value in the page's address, so that a link shares it.
 * @param {string} key
 * @param {string} value
 */
function remember(key, value) {
  const address = new URL(location.href);
  address.searchParams.set(key, value);
  try {
    history.replaceState(null, "", address);
  } catch (error) {
    // Some browsers refuse when asked too often. The figure itself still works.
    if (!(error instanceof DOMException)) throw error;
  }
}

/** @param {string} key */
function recall(key) {
  return new URL(location.href).searchParams.get(key);
}
