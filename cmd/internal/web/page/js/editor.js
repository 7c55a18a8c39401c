// The editor: a real textarea, for the browser's own typing, undo and screen reading, over numbered, coloured lines.

/** @import { Problem } from "./types.js" */

import { byId, make } from "./dom.js";
import { highlight } from "./highlight.js";

const area = byId("text", HTMLTextAreaElement);
const sheet = byId("lines", HTMLElement);
const callout = byId("callout", HTMLElement);

/** How many lines a callout may hide. */
const calloutLines = 4;

/** @type {string[]} The lines as drawn. */
let drawn = [];
/** @type {Map<number, Problem>} The first problem of each line, by index. */
let marked = new Map();

/** @param {(text: string) => void} onEdit */
export function startEditor(onEdit) {
  area.addEventListener("input", () => {
    draw();
    onEdit(area.value);
  });
  area.addEventListener("keydown", keepIndent);
  area.addEventListener("scroll", () => area.scrollTo(0, 0));
  document.addEventListener("selectionchange", placeCallout);
  new ResizeObserver(placeCallout).observe(sheet);
}

/** @param {string} text */
export function setText(text) {
  if (area.value === text) return;
  area.value = text;
  area.setSelectionRange(0, 0);
  draw();
}

/** @param {Problem[]} problems Mistakes before warnings. */
export function markProblems(problems) {
  const earlier = marked;
  marked = new Map();
  for (const problem of problems) {
    const index = Math.min(problem.line ?? 0, drawn.length) - 1;
    if (index >= 0 && !marked.has(index)) marked.set(index, problem);
  }
  for (const index of [...earlier.keys(), ...marked.keys()]) sheet.children[index]?.replaceWith(drawLine(index));
  area.ariaInvalid = String([...marked.values()].some((problem) => !problem.warning));
  placeCallout();
}

/** @param {Problem} problem */
export function goTo({ line = 1, col = 1 }) {
  const before = [...(drawn[line - 1] ?? "")].slice(0, col - 1).join("");
  const at = [...drawn.slice(0, line - 1), before].join("\n").length;
  area.focus({ preventScroll: true });
  area.setSelectionRange(at, at);
  sheet.children[line - 1]?.scrollIntoView({ block: "center" });
}

/** Draws again only the lines that changed. Marks go if lines came or went, since they would be on the wrong ones. */
function draw() {
  const earlier = drawn;
  const lines = area.value.split("\n");
  if (lines.length !== earlier.length) markProblems([]);
  drawn = lines;
  const most = Math.min(earlier.length, drawn.length);
  let head = 0;
  let tail = 0;
  while (head < most && earlier[head] === drawn[head]) head++;
  while (head + tail < most && earlier.at(-1 - tail) === drawn.at(-1 - tail)) tail++;
  for (const line of [...sheet.children].slice(head, earlier.length - tail)) line.remove();
  const fresh = new DocumentFragment();
  for (let index = head; index < drawn.length - tail; index++) fresh.append(drawLine(index));
  sheet.insertBefore(fresh, sheet.children[head] ?? null);
}

/** @param {number} index */
function drawLine(index) {
  const problem = marked.get(index);
  return make("div", { className: problem ? `line ${tone(problem)}` : "line" }, ...highlight(drawn[index] ?? "", problem?.col));
}

/** @param {Problem} problem */
export function tone(problem) {
  return problem.warning ? "warning" : "error";
}

/** Shows the problem of the caret's line, or else the first mistake if that would not hide the caret. */
function placeCallout() {
  const typing = document.activeElement === area;
  const caret = typing ? area.value.slice(0, area.selectionStart).split("\n").length - 1 : -1;
  const found =
    [...marked].find(([index]) => index === caret) ??
    [...marked].find(([index, problem]) => !problem.warning && (caret < index || caret > index + calloutLines));
  const line = found && sheet.children[found[0]];
  callout.hidden = !line;
  callout.textContent = found?.[1].message ?? "";
  if (found && line instanceof HTMLElement) {
    callout.className = tone(found[1]);
    callout.style.top = `${line.offsetTop + line.offsetHeight}px`;
  }
}

/**
 * Starts a new line as deep as the last, or deeper after a key. Tab is left alone, to move on.
 * @param {KeyboardEvent} event
 */
function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  const line = area.value.slice(0, area.selectionStart).split("\n").pop() ?? "";
  const indent = (/^ */.exec(line)?.[0] ?? "") + (line.endsWith(":") ? "  " : "");
  // Nothing newer than execCommand keeps the undo history.
  if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
}
