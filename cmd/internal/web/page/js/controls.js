// The controls: a row for each option and number. Rows are kept while the file offers the same, so none loses the focus.

/** @import { Control, State } from "./types.js" */

import { byId, make } from "./dom.js";
import { assign, isChanged, isCompared, isSeveral, join, reset, split, toggleCompare, valueOf } from "./settings.js";

/**
 * @typedef {object} Part
 * @property {HTMLElement} element
 * @property {HTMLElement} [offer] It stands under the row.
 * @property {(typed?: boolean) => void} update Shows the state. What is being typed is left alone.
 */

const box = byId("controls", HTMLElement);

/** @type {State} */
let state;
/** @type {(how?: "reset") => void} */
let onChange;
/** @type {Map<string, Control>} */
let offered = new Map();
/** @type {Part[]} */
let rows = [];
let shape = "";

/**
 * @param {State} shared
 * @param {(how?: "reset") => void} changed A reset is told apart, so that it can be undone.
 */
export function startControls(shared, changed) {
  [state, onChange] = [shared, changed];
  const form = byId("another", HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [key = "", value = ""] = [...form.querySelectorAll("input")].map((input) => input.value.trim());
    if (key && value) assign(state, offered.get(key) ?? { key, value: "", group: "", varied: "" }, value, isSeveral(value));
    form.reset();
    commit();
  });
}

/** @param {Control[]} controls */
export function showControls(controls) {
  offered = new Map(controls.map((control) => [control.key, control]));
  // A setting that was added, or has outlived what it set, gets a row too, so that it can be taken back.
  for (const key of [...state.set.keys(), ...state.vary.keys()]) {
    if (!offered.has(key)) offered.set(key, { key, value: "", group: "", varied: "" });
  }
  const next = JSON.stringify([...offered.values()].map(({ key, group, choices }) => [key, group, choices]));
  if (next !== shape) build();
  shape = next;
  update(true);
}

function build() {
  const all = [...offered.values()];
  const groups = [...new Set(all.map(({ group }) => group))].sort((a, b) => Number(a !== "") - Number(b !== ""));
  rows = [];
  box.replaceChildren(
    ...groups.map((name) => {
      const members = all.filter(({ group }) => group === name).sort(countFirst).map(row);
      rows.push(...members);
      return make("fieldset", { className: name ? "" : "general" }, make("legend", {}, name || "rules"), ...members.map(({ element }) => element));
    }),
  );
  if (all.length === 0) box.append(make("p", {}, "The options of the rules, and the numbers of each group, appear here."));
}

/**
 * @param {Control} a
 * @param {Control} b
 */
function countFirst(a, b) {
  return Number(b.key === `${b.group}.count`) - Number(a.key === `${a.group}.count`);
}

/** @param {boolean} typed */
function update(typed) {
  for (const part of rows) part.update(typed);
}

function commit(typed = false) {
  update(typed);
  onChange();
}

/**
 * @param {string} className
 * @param {string} text
 * @param {string} label
 * @param {() => void} act
 */
function button(className, text, label, act) {
  const onclick = () => {
    act();
    commit();
  };
  return make("button", { type: "button", className, ariaLabel: label, title: label, onclick }, text);
}

/**
 * @param {Control} first
 * @returns {Part}
 */
function row(first) {
  const { key, group } = first;
  const control = () => offered.get(key) ?? first;
  const editor = first.choices ? chooser(control, first.choices) : stepper(control);
  const compare = button("compare", "compare", `Compare values of ${key}`, () => toggleCompare(state, control()));
  const undo = button("link undo", "↺", `Reset ${key}`, () => {
    reset(state, control());
    onChange("reset");
    compare.focus();
  });
  const name = make("span", { className: "name" }, group ? key.slice(group.length + 1) : key, undo);
  const element = make("div", { className: "control" }, name, editor.element, compare, editor.offer ?? "");
  element.dataset.key = key;
  return {
    element,
    update(typed) {
      const [compared, changed] = [isCompared(state, control()), isChanged(state, control())];
      element.classList.toggle("compared", compared);
      element.classList.toggle("changed", changed);
      compare.ariaPressed = String(compared);
      undo.hidden = !changed;
      editor.update(typed);
    },
  };
}

/**
 * An option: one of its choices, or any of them while it is compared.
 * @param {() => Control} control
 * @param {string[]} names
 * @returns {Part}
 */
function chooser(control, names) {
  const chosen = () => {
    const value = valueOf(state, control());
    const values = isCompared(state, control()) ? split(value) : [value];
    return values.flatMap((one) => names.filter((name) => name.toLowerCase() === one.toLowerCase()));
  };
  const pick = (/** @type {string} */ name) => {
    const now = chosen();
    const next = now.includes(name) ? now.filter((other) => other !== name) : [...now, name];
    if (!isCompared(state, control())) assign(state, control(), name, false);
    else if (next.length > 0) assign(state, control(), join(next), true);
    commit();
  };
  const inputs = names.map((value) => make("input", { name: control().key, value, onchange: () => pick(value) }));
  const labels = inputs.map((input) => make("label", {}, input, input.value));
  return {
    element: make("div", { className: "choices", role: "group", ariaLabel: control().key }, ...labels),
    update() {
      for (const input of inputs) input.type = isCompared(state, control()) ? "checkbox" : "radio";
      for (const input of inputs) input.checked = chosen().includes(input.value);
    },
  };
}

/**
 * A number, or while it is compared a list or range of them. The arrow keys step it as the buttons do.
 * @param {() => Control} control
 * @returns {Part}
 */
function stepper(control) {
  const { key } = control();
  const input = make("input", { ariaLabel: key, autocomplete: "off", spellcheck: false });
  const steps = () => !isCompared(state, control()) && Number.isFinite(Number(input.value));
  const step = (/** @type {number} */ by) => {
    if (steps()) assign(state, control(), String(Number((Number(input.value) + by).toFixed(6))), false);
  };
  const [less, more] = [button("", "−", `Lower ${key}`, () => step(-1)), button("", "+", `Raise ${key}`, () => step(1))];
  less.tabIndex = more.tabIndex = -1;
  // Several values in a box for one are a wish to compare them.
  const several = () => !isCompared(state, control()) && isSeveral(input.value);
  const offer = button("link offer", "", "", () => {
    assign(state, control(), input.value.trim(), true);
    input.focus();
  });
  offer.ariaLabel = null;
  const showOffer = () => {
    offer.hidden = !several();
    offer.textContent = `Compare ${input.value.trim()} side by side`;
  };
  input.addEventListener("input", () => {
    showOffer();
    if (several()) offer.scrollIntoView({ block: "nearest" });
    // A last dot or comma may be the start of a range or a list.
    if (/^\s*$|[.,]\s*$/.test(input.value) || several()) return;
    assign(state, control(), input.value.trim(), isCompared(state, control()));
    commit(true);
  });
  input.addEventListener("blur", () => update(true));
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && several()) offer.click();
    if (!steps() || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    (event.key === "ArrowUp" ? more : less).click();
  });
  return {
    element: make("div", { className: "stepper" }, less, input, more),
    offer,
    update(typed) {
      const pending = document.activeElement === input || (!offer.hidden && several());
      if (!typed || !pending) input.value = valueOf(state, control());
      showOffer();
      input.title = isCompared(state, control()) ? "A list such as 2,4,8 or a range such as 1..6. The first is the baseline." : "";
    },
  };
}
