// Taking text off a page: Copy and Save buttons, and a selection in a listing.
/* exported copyControls, copyOnlyCode */
/* global button, element, row, say */

/**
 * Whether it worked.
 * @param {string} text
 */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page that is served over plain HTTP has only the older way.
    const supply = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    removeEventListener("copy", supply);
    return copied;
  }
}

/**
 * @param {string} fileName
 * @param {() => string} currentText
 */
function copyControls(fileName, currentText) {
  const confirmation = element("span", { class: "confirmation", "aria-live": "polite" });
  let timer = 0;
  const confirm = (/** @type {string} */ words) => {
    const millisecondsShown = 4000;
    confirmation.textContent = words;
    clearTimeout(timer);
    timer = setTimeout(() => (confirmation.textContent = ""), millisecondsShown);
  };
  const copy = button(say("Copy", "复制"), async () =>
    confirm(
      (await copyText(currentText()))
        ? say("Copied.", "已复制。")
        : say("The browser refused. Use Save.", "浏览器不允许复制，请用“保存”。"),
    ),
  );
  const save = button(say("Save", "保存"), () => {
    // As plain text, some browsers would add ".txt" to the name.
    const href = `data:application/octet-stream,${encodeURIComponent(currentText())}`;
    element("a", { download: fileName, href }).click();
    confirm(say(`Saved as ${fileName}.`, `已保存为 ${fileName}。`));
  });
  return row("controls copy", copy, save, confirmation);
}

/**
 * A selection of one solution gives its code, and none of the prose around it.
 * @param {ClipboardEvent} event
 */
function copyOnlyCode(event) {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return;
  // Firefox splits a selection around what cannot be selected.
  const whole = selection.getRangeAt(0).cloneRange();
  const last = selection.getRangeAt(selection.rangeCount - 1);
  whole.setEnd(last.endContainer, last.endOffset);

  const selected = (/** @type {Element} */ code) => {
    const part = whole.cloneRange();
    if (!code.contains(whole.startContainer)) part.setStart(code, 0);
    if (!code.contains(whole.endContainer)) part.setEnd(code, code.childNodes.length);
    return part.toString();
  };
  const passages = [...document.querySelectorAll("details[open] > [data-source] code[data-code]")];
  const touched = passages.filter((code) => whole.intersectsNode(code));
  // A drag may overshoot at either end, but one that takes in the page's text is not after code.
  const solutions = new Set(touched.map((code) => code.closest("[data-source]")));
  const prose = document.querySelector(".lesson, main > h1");
  if (solutions.size !== 1 || (prose && whole.intersectsNode(prose))) return;
  event.clipboardData?.setData("text/plain", touched.map(selected).join(""));
  event.preventDefault();
}
