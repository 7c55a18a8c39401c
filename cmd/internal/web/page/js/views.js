// The tabs, the fields under each, and the question that they come to.

/** @import { State } from "./types.js" */

import { pairs } from "./address.js";
import { byId } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

const form = byId("fields", HTMLFormElement);
const panel = byId("panel", HTMLElement);
const tabs = [...byId("tabs", HTMLElement).querySelectorAll("button")];
const fields = new Map(/** @type {Field[]} */ ([...form.querySelectorAll("[name]")]).map((field) => [field.name, field]));
const defaults = new Map([...fields].map(([name, field]) => [name, read(field)]));

/**
 * @param {State} state
 * @param {() => void} onChange
 */
export function startViews(state, onChange) {
  /** @param {Record<string, string>} values */
  const fill = (values) => {
    for (const [name, value] of Object.entries(values)) {
      if (value === defaults.get(name)) state.fields.delete(name);
      else state.fields.set(name, value);
    }
    showView(state);
    onChange();
  };
  for (const [name, field] of fields) field.addEventListener("input", () => fill({ [name]: read(field) }));
  for (const example of byId("examples", HTMLElement).querySelectorAll("button")) {
    example.addEventListener("click", () => fill({ dice: example.dataset.dice ?? "", names: example.dataset.names ?? "" }));
  }
  byId("next-fight", HTMLElement).addEventListener("click", () => fill({ fight: String(Number(fieldValue(state, "fight")) + 1) }));
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const tab of tabs) {
    tab.addEventListener("keydown", (event) => moveAlong(tabs.indexOf(tab), event));
    tab.addEventListener("click", () => {
      state.view = tab.value;
      fill({});
    });
  }
}

/**
 * @param {number} from
 * @param {KeyboardEvent} event
 */
function moveAlong(from, event) {
  const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey) return;
  event.preventDefault();
  tabs.at(to)?.focus();
  tabs.at(to)?.click();
}

/** @param {State} state */
export function showView(state) {
  if (!tabs.some((tab) => tab.value === state.view)) state.view = "run";
  for (const tab of tabs) {
    tab.ariaSelected = String(tab.value === state.view);
    tab.tabIndex = tab.value === state.view ? 0 : -1;
  }
  panel.setAttribute("aria-labelledby", `tab-${state.view}`);
  for (const part of form.querySelectorAll("[data-views]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-views")?.split(" ").includes(state.view));
  }
  for (const [name, field] of fields) write(field, fieldValue(state, name));
}

/**
 * @param {State} state
 * @param {string} ask A view, "report" or "file".
 * @returns The question as question.go reads it.
 */
export function question(state, ask) {
  const text = (/** @type {string} */ name) => fieldValue(state, name);
  const lines = (/** @type {string} */ name) => text(name).split("\n").filter((line) => line.trim() !== "");
  return {
    ask,
    file: state.file,
    text: state.text,
    set: pairs(state.set),
    vary: pairs(state.vary),
    fights: Math.trunc(Number(text("fights"))),
    detail: text("detail") !== "",
    ...Object.fromEntries(["seed", "fight", "attacker", "defender", "rows", "cols", "show"].map((name) => [name, text(name)])),
    formulas: lines("dice"),
    names: lines("names"),
    lend: text("lend") !== "",
  };
}

/**
 * @param {State} state
 * @param {string} name
 */
function fieldValue(state, name) {
  return state.fields.get(name) ?? defaults.get(name) ?? "";
}

/** @param {Field} field */
function read(field) {
  return field instanceof HTMLInputElement && field.type === "checkbox" && !field.checked ? "" : field.value;
}

/**
 * @param {Field} field
 * @param {string} value
 */
function write(field, value) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = value !== "";
  else if (field.value !== value) field.value = value;
}
