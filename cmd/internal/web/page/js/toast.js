// A passing message.

import { byId } from "./dom.js";

const box = byId("toast", HTMLElement);
let timer = 0;

/** @param {string} message It stays for long enough to be read. */
export function toast(message) {
  box.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => box.replaceChildren(), 2500 + 50 * message.length);
}
