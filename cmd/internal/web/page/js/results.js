// The result, its progress and its copies. The markup is the engine's, which has escaped all that a user wrote.

/** @import { Frame, Result } from "./types.js" */

import { copy } from "./clipboard.js";
import { byId, make, morph } from "./dom.js";
import { toast } from "./toast.js";

/** @typedef {"waiting" | "running" | "done" | "stopped" | "failed"} Stage */

const box = byId("result", HTMLElement);
const progress = byId("progress", HTMLProgressElement);
const copies = /** @type {const} */ ([
  { button: byId("copy-markdown", HTMLButtonElement), format: "markdown", name: "Markdown" },
  { button: byId("copy-bbcode", HTMLButtonElement), format: "bbcode", name: "BBCode" },
]);

/** @type {Result | undefined} */
let shown;
/** What the result shown is about. An old one stays up until the new comes, but only if it is about the same. */
let subject = "";

export function startResults() {
  for (const { button, format, name } of copies) {
    button.addEventListener("click", async () => toast(await copy(shown?.[format] ?? "", `Copied as ${name}.`)));
  }
}

/** @returns {Result | undefined} The result, unless the page has changed since it came. */
export function currentResult() {
  return ["waiting", "failed"].includes(box.dataset.state ?? "") ? undefined : shown;
}

/** @param {number} share */
export function showLoading(share) {
  progress.hidden = false;
  progress.value = share;
  byId("loading-progress", HTMLProgressElement).value = share;
  byId("status", HTMLElement).textContent = `Loading: ${Math.floor(100 * share)}%`;
}

/** @param {Frame} frame */
export function showProgress({ done = 0, total = 0 }) {
  progress.value = done / total;
  if (box.dataset.state === "waiting") setStage("waiting", `Working: ${Math.floor((100 * done) / total)}%`);
}

/** @param {string} next What the coming result is about. */
export function expectResult(next) {
  if (next !== subject) {
    shown = undefined;
    box.replaceChildren();
  }
  subject = next;
  progress.value = 0;
  byId("loading", HTMLElement).hidden = true;
  setStage("waiting", "Working…");
}

/**
 * @param {Result} result
 * @param {Frame} frame
 */
export function showResult(result, { done = 0, total = 0, last }) {
  shown = result;
  morph(box, make("template", { innerHTML: result.html }).content);
  const finding = box.querySelector(".finding")?.textContent ?? "";
  byId("peek", HTMLElement).textContent = finding;
  const fights = `${done.toLocaleString("en")}${done < total ? ` of ${total.toLocaleString("en")}` : ""} fights`;
  if (!last) {
    progress.value = done / total;
    setStage("running", `Tightening: ${fights}`);
    return;
  }
  setStage("done", total ? `Finished: ${fights}` : "Up to date");
  byId("spoken", HTMLElement).textContent = finding;
}

/** @param {string} message */
export function showFailure(message) {
  byId("peek", HTMLElement).textContent = message;
  setStage("failed", shown ? "Showing the last result that worked" : "No result");
}

export function showStopped() {
  if (box.dataset.state === "running") setStage("stopped", "Stopped early");
  else setStage("failed", "Stopped before any result");
}

/**
 * @param {Stage} stage
 * @param {string} status
 */
function setStage(stage, status) {
  const busy = stage === "waiting" || stage === "running";
  const [stop, again] = [byId("stop", HTMLElement), byId("again", HTMLElement)];
  const focused = document.activeElement === stop || document.activeElement === again;
  box.dataset.state = stage;
  box.ariaBusy = String(busy);
  byId("status", HTMLElement).textContent = status;
  progress.hidden = stop.hidden = !busy;
  again.hidden = busy || stage === "done";
  if (focused) ([stop, again].find((button) => !button.hidden) ?? byId("panel", HTMLElement)).focus();
  for (const button of [byId("share", HTMLButtonElement), ...copies.map((each) => each.button)]) button.disabled = !currentResult();
}
