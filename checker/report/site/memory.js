// What the reader has chosen or made. The address holds it, so that a link shares it. So does the
// tab's storage, since Back leads to an address that was written before the latest change.
/* exported remember, recall, readStore, writeStore */

/**
 * Null also where the browser forbids storage.
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 */
function readStore(store, key) {
  try {
    return window[store].getItem(`cpkit ${key}`);
  } catch (error) {
    if (error instanceof DOMException) return null;
    throw error;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {string} value
 */
function writeStore(store, key, value) {
  try {
    window[store].setItem(`cpkit ${key}`, value);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

/**
 * All that this page has remembered or recalled.
 * @type {Map<string, string>}
 */
const remembered = new Map();

/** Whether the reader has come back to this address, so that storage is the newer of the two. */
let isReturning = performance
  .getEntriesByType("navigation")
  .some((entry) => entry instanceof PerformanceNavigationTiming && entry.type !== "navigate");

function updateAddress() {
  const address = new URL(location.href);
  for (const [key, value] of remembered) address.searchParams.set(key, value);
  try {
    if (address.href !== location.href) history.replaceState(null, "", address);
  } catch (error) {
    // Some browsers refuse when asked too often.
    if (!(error instanceof DOMException)) throw error;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {string} scope Pages with the same scope share the value.
 */
function remember(key, value, scope = location.pathname) {
  remembered.set(key, value);
  writeStore("sessionStorage", `${scope} ${key}`, value);
  updateAddress();
}

/**
 * It may be anyone's text.
 * @param {string} key
 * @param {string} scope
 */
function recall(key, scope = location.pathname) {
  const linked = new URL(location.href).searchParams.get(key);
  const stored = readStore("sessionStorage", `${scope} ${key}`);
  const value = remembered.get(key) ?? (isReturning ? (stored ?? linked) : (linked ?? stored));
  if (value !== null) remember(key, value, scope);
  return value;
}

// Back from a link within the page.
addEventListener("popstate", updateAddress);
// Back to a page that the browser has kept alive, while other pages went on changing storage.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  isReturning = true;
  remembered.clear();
});
