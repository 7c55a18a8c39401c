// Small things that the browser keeps between visits. It may refuse, as when it is full or set to keep nothing.

const prefix = "tohit:";

/**
 * @param {string} key
 * @returns {any} It is null if there is none.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null removes it.
 * @returns {boolean} Whether it was kept.
 */
export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} start
 * @returns {string[]} The rest of each key that starts so.
 */
export function storedUnder(start) {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix + start) ? [key.slice((prefix + start).length)] : []));
  } catch {
    return [];
  }
}

/** @param {(key: string) => void} listener It hears of what other tabs store. */
export function onStored(listener) {
  window.addEventListener("storage", ({ key }) => key?.startsWith(prefix) && listener(key.slice(prefix.length)));
}
