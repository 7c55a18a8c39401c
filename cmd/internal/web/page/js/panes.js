// Getting about the page. A narrow window shows one pane at a time.

import { byId } from "./dom.js";

const buttons = [...byId("panes", HTMLElement).querySelectorAll("button")];

export function startPanes() {
  for (const button of buttons) button.addEventListener("click", () => showPane(button.value));
  const fold = byId("fold", HTMLElement);
  fold.addEventListener("click", () => {
    const folded = document.body.classList.toggle("folded");
    fold.ariaExpanded = String(!folded);
    fold.textContent = folded ? "Show" : "Hide";
  });
  byId("skip", HTMLElement).addEventListener("click", () => {
    showPane("answer");
    byId("panel", HTMLElement).focus();
  });
}

/** @param {string} name */
export function showPane(name) {
  document.body.dataset.pane = name;
  for (const button of buttons) button.ariaPressed = String(button.value === name);
}
