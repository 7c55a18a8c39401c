// The tabs, and the fields under each. The engine says which there are, from its commands.

/** @import { Field, Offer, State, View } from "./types.js" */
/** @import { FieldControl } from "./fields.js" */

import { byId, make } from "./dom.js";
import { fieldControl } from "./fields.js";

const form = byId("fields", HTMLFormElement);
const panel = byId("panel", HTMLElement);

/** @type {State} */
let state;
/** @type {() => void} */
let onChange;
/** @type {View[]} */
let views = [];
/** @type {HTMLButtonElement[]} */
let tabs = [];
/** @type {Record<string, string>} The defaults that depend on the rules. */
let suggested = {};
/** @type {{view?: View, controls: [Field, FieldControl][]}} */
let built = { controls: [] };
/** @type {Map<string, string>} The view that each tab showed last. */
const lastOnTab = new Map();

/**
 * @param {State} shared
 * @param {View[]} all
 * @param {() => void} changed
 */
export function startViews(shared, all, changed) {
  [state, views, onChange] = [shared, all, changed];
  tabs = views.filter((view) => view === views.find(({ tab }) => tab === view.tab)).map(({ name, tab }, i) => {
    const onclick = () => choose(lastOnTab.get(tab) ?? name);
    const button = make("button", { type: "button", role: "tab", id: `tab-${name}`, value: tab, onclick, onkeydown: (event) => moveAlong(i, event) }, tab);
    button.setAttribute("aria-controls", panel.id);
    return button;
  });
  byId("tabs", HTMLElement).replaceChildren(...tabs);
  for (const example of byId("examples", HTMLElement).querySelectorAll("button")) {
    example.addEventListener("click", () => fill({ dice: example.dataset.dice ?? "", names: example.dataset.names ?? "" }));
  }
  byId("next-fight", HTMLElement).addEventListener("click", () => fill({ fight: String(Number(state.fields.get("fight") ?? 1) + 1) }));
  form.addEventListener("submit", (event) => event.preventDefault());
}

/** @param {string} name */
function choose(name) {
  state.view = name;
  fill({});
}

/** @param {Record<string, string>} values */
function fill(values) {
  for (const [name, value] of Object.entries(values)) {
    if (value === (built.view?.fields?.find((field) => field.name === name)?.value ?? "") && !suggested[name]) state.fields.delete(name);
    else state.fields.set(name, value);
  }
  showView();
  onChange();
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

function showView() {
  const view = views.find(({ name }) => name === state.view) ?? /** @type {View} */ (views[0]);
  state.view = view.name;
  lastOnTab.set(view.tab, view.name);
  if (view !== built.view) build(view);
  for (const [field, control] of built.controls) {
    control.show(state.fields.get(field.name) ?? suggested[field.name] ?? field.value ?? "");
    control.element.inert = Boolean(field.unless && state.fields.get(field.unless));
  }
  if (view.fields?.some(({ name, rare }) => rare && state.fields.has(name))) byId("more", HTMLDetailsElement).open = true;
}

/** @param {View} view */
function build(view) {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab.value === view.tab);
    tab.tabIndex = tab.value === view.tab ? 0 : -1;
    if (tab.value === view.tab) panel.setAttribute("aria-labelledby", tab.id);
  }
  const questions = byId("questions", HTMLElement);
  const sameTab = views.filter(({ tab }) => tab === view.tab);
  if (view.tab !== built.view?.tab) {
    questions.replaceChildren(...sameTab.map(({ name, title }) =>
      make("label", {}, make("input", { type: "radio", name: "question", value: name, onchange: () => choose(name) }), title)));
  }
  questions.hidden = sameTab.length < 2;
  for (const input of questions.querySelectorAll("input")) input.checked = input.value === view.name;

  built = { view, controls: (view.fields ?? []).map((field) => [field, fieldControl(field, (value) => fill({ [field.name]: value }))]) };
  const elements = (/** @type {boolean} */ rare) => built.controls.filter(([field]) => Boolean(field.rare) === rare).map(([, { element }]) => element);
  byId("about", HTMLElement).textContent = view.about ?? "";
  byId("usual-fields", HTMLElement).replaceChildren(...elements(false));
  byId("rare-fields", HTMLElement).replaceChildren(...elements(true));
  Object.assign(byId("more", HTMLDetailsElement), { hidden: elements(true).length === 0, open: false });
  for (const part of form.querySelectorAll("[data-view]")) part.toggleAttribute("hidden", part.getAttribute("data-view") !== view.name);
}

/** @param {Offer} offer */
export function showOffer({ names, defaults }) {
  suggested = defaults;
  const lists = byId("name-lists", HTMLElement);
  const next = Object.entries(names).map(([kind, all]) => make("datalist", { id: `names-${kind}` }, ...all.map((value) => make("option", { value }))));
  // A list that is replaced closes, so one that is open must be left alone.
  if (next.length !== lists.children.length || next.some((list, i) => !list.isEqualNode(lists.children[i] ?? null))) lists.replaceChildren(...next);
  showView();
}

/** @param {State} asked */
export function playsFights({ view, fields }) {
  return Boolean(views.find(({ name }) => name === view)?.plays) && !fields.get(`${view}.exact`);
}

/**
 * @param {Map<string, string>} fields
 * @returns {Map<string, string>} Those that name nothing in the rules, and so mean the same for another file.
 */
export function generalFields(fields) {
  const general = views.flatMap((view) => view.fields ?? []).filter(({ kind }) => kind !== "boxes");
  return new Map([...fields].filter(([name]) => general.some((field) => field.name === name)));
}
