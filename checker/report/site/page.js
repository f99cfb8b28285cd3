// Starts a page: the language switch, the figures, the table of contents and highlighting.
/* global element, figures, highlight, recall, remember */

/** @param {string} language */
function showLanguage(language) {
  document.documentElement.lang = language;
  for (const choice of document.querySelectorAll("[data-language]")) {
    choice.setAttribute("aria-pressed", String(choice.getAttribute("data-language") === language));
  }
  for (const link of document.querySelectorAll("a[data-page]")) {
    link.setAttribute("href", `${link.getAttribute("data-page")}?lang=${language}`);
  }
  for (const host of document.querySelectorAll("[data-figure]")) {
    const [name, ...words] = (host.getAttribute("data-figure") ?? "").split(" ");
    const shown = host.closest("[lang]")?.getAttribute("lang") === language;
    host.replaceChildren(...(shown ? figures[name](...words) : []));
  }

  const links = [...document.querySelectorAll(`.lesson [lang=${language}] h2`)].map(
    (heading, index) => {
      heading.id = `${language}-${index + 1}`;
      return element("a", { href: `#${heading.id}` }, heading.textContent ?? "");
    },
  );
  document.querySelector(".contents .parts")?.replaceChildren(...links);
}

/** A link to a folded section unfolds it. */
function unfold(/** @type {string} */ hash) {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

{
  const choices = [...document.querySelectorAll("[data-language]")];
  for (const choice of choices) {
    choice.addEventListener("click", () => {
      const language = choice.getAttribute("data-language") ?? "en";
      remember("lang", language);
      showLanguage(language);
    });
  }
  const wanted = recall("lang") ?? navigator.language;
  showLanguage(choices.length > 0 && wanted.startsWith("zh") ? "zh" : "en");

  for (const code of document.querySelectorAll("code[data-code]")) {
    highlight(code, code.getAttribute("data-code") ?? "");
  }
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link) unfold(link.hash);
  });
  unfold(location.hash);
}
