// A passing message.

import { byId, make } from "./dom.js";

const box = byId("toast", HTMLElement);
let timer = 0;

/**
 * @param {string} message It stays for long enough to be read.
 * @param {() => void} [undo]
 */
export function toast(message, undo) {
  const onclick = () => {
    box.replaceChildren();
    undo?.();
  };
  box.replaceChildren(message, undo ? make("button", { type: "button", className: "link", onclick }, "Undo") : "");
  clearTimeout(timer);
  timer = setTimeout(() => box.replaceChildren(), (undo ? 8000 : 2500) + 50 * message.length);
}
