// Starts a page: the figures, the table of contents and the listings, in the reader's language.
/* global copyControls, copyOnlyCode, element, figures, highlight, pageData, startLanguageSwitch */

/**
 * Sets a new figure's controls as the reader had set those of an old one.
 * @param {Element} old
 * @param {Element} host
 */
function carrySettings(old, host) {
  // Choosers go first, since a choice may replace the other controls.
  old.querySelectorAll("select").forEach(({ selectedIndex }, index) => {
    const select = host.querySelectorAll("select")[index];
    if (!select || select.selectedIndex === selectedIndex) return;
    select.selectedIndex = selectedIndex;
    select.dispatchEvent(new Event("change"));
  });
  old.querySelectorAll("button").forEach((button, index) => {
    if (button.getAttribute("aria-pressed") === "true") {
      host.querySelectorAll("button")[index]?.click();
    }
  });
  old.querySelectorAll("input").forEach(({ value }, index) => {
    const input = host.querySelectorAll("input")[index];
    if (!input || input.value === value) return;
    input.value = value;
    input.dispatchEvent(new Event("input"));
  });
}

/** @param {string} language */
function drawFigures(language) {
  const hosts = [...document.querySelectorAll("[data-figure]")];
  const directiveOf = (/** @type {Element} */ host) => host.getAttribute("data-figure") ?? "";
  const old = hosts.map((host) => element("div", {}, ...host.childNodes));
  for (const host of hosts) {
    if (host.closest("[lang]")?.getAttribute("lang") !== language) continue;
    const [name, ...words] = directiveOf(host).split(" ");
    host.append(...figures[name](...words));
    const twin = old.find(
      (figure, index) => figure.hasChildNodes() && directiveOf(hosts[index]) === directiveOf(host),
    );
    if (twin) carrySettings(twin, host);
    twin?.replaceChildren();
  }
}

/** @param {string} language */
function drawContents(language) {
  const links = [...document.querySelectorAll(`.lesson [lang=${language}] h2`)].map(
    (heading, index) => {
      heading.id = `${language}-${index + 1}`;
      return element("a", { href: `#${heading.id}` }, heading.textContent ?? "");
    },
  );
  document.querySelector(".contents .parts")?.replaceChildren(...links);
  const title = document.querySelector(`.lesson [lang=${language}] h1`)?.textContent;
  if (title) document.title = title;
}

function drawCopyControls() {
  for (const listing of document.querySelectorAll("[data-source]")) {
    const source = pageData.sources[listing.getAttribute("data-source") ?? ""];
    listing.querySelector(".copy")?.remove();
    listing.prepend(copyControls(listing.getAttribute("data-file") ?? "", () => source));
  }
}

/** A link to a folded section unfolds it. */
function unfold(/** @type {string} */ hash) {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

startLanguageSwitch((language) => {
  drawFigures(language);
  drawContents(language);
  drawCopyControls();
});
for (const code of document.querySelectorAll("code[data-code]")) {
  highlight(code, code.getAttribute("data-code") ?? "");
}
document.addEventListener("copy", copyOnlyCode);
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  if (link) unfold(link.hash);
});
unfold(location.hash);
