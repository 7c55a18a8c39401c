// The list of files.

/** @import { Entry } from "./types.js" */

import { byId, make } from "./dom.js";
import { listFiles } from "./server.js";

const select = byId("file", HTMLSelectElement);

/** @type {Entry[]} */
let entries = [];

/** @param {(name: string) => void} onPick */
export function startPicker(onPick) {
  select.addEventListener("change", () => onPick(select.value));
}

/** @param {string} file */
export function isRuleset(file) {
  return entries.some(({ name, kind }) => name === file && kind === "ruleset");
}

/** @returns {Promise<string>} The file to start with: the folder's first, or else a bundled one. */
export async function refreshPicker() {
  const { files, folder } = await listFiles();
  if (JSON.stringify(files) !== JSON.stringify(entries)) {
    entries = files;
    const headings = { folder: `In ${folder}`, starter: "New", scenario: "Bundled scenarios", ruleset: "Bundled rulesets" };
    const groups = Object.entries(headings).map(([kind, label]) => make("optgroup", { label }, ...entries.filter((e) => e.kind === kind).map(option)));
    select.replaceChildren(...groups.filter((group) => group.hasChildNodes()));
  }
  return entries.find(({ kind, name }) => kind === "folder" && !name.includes("/"))?.name ?? "matrix-or-flat";
}

/** @param {string} name It gets a line if it has none, as when a bookmark has outlived its file. */
export function showPicked(name) {
  if (![...select.options].some(({ value }) => value === name)) select.prepend(option({ name, title: "" }));
  select.value = name;
  document.title = `${name} · tohit`;
  byId("file-name", HTMLElement).textContent = name;
}

/** @param {{name: string, title: string}} entry */
function option({ name, title }) {
  return make("option", { value: name }, title || name);
}
