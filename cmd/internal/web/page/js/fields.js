// The control for one field of a view.

/** @import { Box, Field } from "./types.js" */

import { make } from "./dom.js";

/** @typedef {{element: HTMLElement, show: (value: string) => void}} FieldControl */

/**
 * @param {Field} field
 * @param {(value: string) => void} onInput
 * @returns {FieldControl}
 */
export function fieldControl(field, onInput) {
  const control = (field.kind === "boxes" ? rows : single)(field, onInput);
  control.element.classList.add("field", field.kind);
  control.element.dataset.field = field.name;
  control.element.title = field.help ?? "";
  return control;
}

/**
 * @param {Field} field
 * @param {(value: string) => void} onInput
 * @returns {FieldControl}
 */
function single({ name, label, kind, choices = [], boxes = [] }, onInput) {
  const placeholder = boxes[0]?.hint ?? "";
  if (kind === "tick") {
    const tick = make("input", { name, type: "checkbox", oninput: () => onInput(tick.checked ? "on" : "") });
    return { element: make("label", {}, tick, label), show: (value) => (tick.checked = value !== "") };
  }
  const input =
    kind === "choice" ? make("select", { name }, ...choices.map(([value, text]) => make("option", { value }, text)))
    : kind === "lines" ? make("textarea", { name, placeholder, rows: 3, className: "code" })
    : make("input", { name, placeholder, type: "number", min: "0" });
  input.addEventListener("input", () => onInput(input.value));
  return {
    element: make("label", {}, label, input),
    show(value) {
      // A link or a bookmark may hold a value that the list does not.
      if (input instanceof HTMLSelectElement && ![...input.options].some((option) => option.value === value)) input.append(make("option", { value }, value));
      if (input.value !== value) input.value = value;
    },
  };
}

/**
 * @param {Box[]} boxes
 * @param {string} line
 * @returns {string[]} What each box holds.
 */
function takeApart(boxes, line) {
  const parts = boxes.map(() => "");
  let [last, rest] = [0, line];
  for (const [i, { join = "" }] of [...boxes.entries()].slice(1)) {
    const at = rest.indexOf(join);
    if (at >= 0) [parts[last], rest] = [rest.slice(0, at), rest.slice(at + join.length)];
    if (at >= 0 || boxes[last]?.optional) last = i;
  }
  parts[last] = rest;
  return parts;
}

/**
 * A sentence with boxes in it, or if the field repeats a row of them for each value.
 * @param {Field} field
 * @param {(value: string) => void} onInput
 * @returns {FieldControl}
 */
function rows({ name, label, boxes = [], repeats }, onInput) {
  const list = make("div", { className: "rows" });
  const readRow = (/** @type {Element} */ row) =>
    [...row.querySelectorAll("input")].reduce((line, { value }, i) => (value.trim() ? line + (line && boxes[i]?.join) + value.trim() : line), "");
  const read = () => [...list.children].map(readRow).filter(Boolean).join("\n");

  const addRow = (line = "") => {
    const parts = takeApart(boxes, line);
    const inputs = boxes.flatMap((box, i) => {
      const input = make("input", { name, value: parts[i] ?? "", placeholder: box.hint ?? "", ariaLabel: `${label} ${box.label ?? ""}`.trim() });
      if (box.names) input.setAttribute("list", `names-${box.names}`);
      input.classList.toggle("short", boxes.length > 2 && !box.names);
      return [box.label ? make("span", { ariaHidden: "true" }, box.label) : "", input];
    });
    const row = make("div", { className: "row", oninput: () => onInput(read()) }, ...inputs);
    const onclick = () => {
      row.remove();
      add.focus();
      onInput(read());
    };
    if (list.hasChildNodes()) row.append(make("button", { type: "button", className: "link", ariaLabel: "Remove this row", onclick }, "×"));
    list.append(row);
    return row;
  };
  const add = make("button", { type: "button", className: "link", onclick: () => addRow().querySelector("input")?.focus() }, "+ another");
  const title = make("span", { ariaHidden: "true" }, label);
  return {
    element: make("div", { role: "group", ariaLabel: label, className: `of-${boxes.length}` }, title, list, repeats ? add : ""),
    show(value) {
      if (list.hasChildNodes() && (read() === value || list.contains(document.activeElement))) return;
      list.replaceChildren();
      for (const line of value.split("\n")) addRow(line);
    },
  };
}
