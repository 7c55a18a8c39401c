// The list of files.

/** @import { Listing, State } from "./types.js" */

import { byId, make } from "./dom.js";
import { idOf, listDrafts } from "./drafts.js";
import { askOnce } from "./engine.js";
import { keptFiles } from "./kept.js";

const select = byId("file", HTMLSelectElement);

/** @type {Listing} */
let listing = { folder: "", folderId: "", files: [] };

/** @param {(id: string) => void} onPick */
export function startPicker(onPick) {
  select.addEventListener("change", () => onPick(select.value));
}

/** @returns {Promise<Listing>} The last that came, if the engine does not answer. */
export async function refreshListing() {
  const kept = Object.fromEntries(Object.keys(keptFiles()).map((name) => [name, ""]));
  listing = (await askOnce({ ask: "listing", kept }).catch(() => null))?.listing ?? listing;
  return listing;
}

/** @param {string} file */
export function kindOf(file) {
  return listing.files.find(({ name }) => name === file)?.kind;
}

/** @returns {string} The file to start with: the folder's first, or else a bundled one. */
export function firstFile() {
  return listing.files.find(({ kind, name }) => kind === "folder" && !name.includes("/"))?.name ?? "matrix-or-flat";
}

/** @param {State} state Its file gets a line if it has none, as when a bookmark has outlived its file. */
export function showPicked(state) {
  const drafts = listDrafts();
  const unlisted = drafts.filter(({ id, shared, edited }) => !kindOf(id) && (shared || edited));
  const entries = [...listing.files, ...unlisted.map(({ id, file, shared }) => ({ name: id, title: file, kind: shared ? "link" : "draft" }))];
  if (!entries.some(({ name }) => name === idOf(state))) entries.push({ name: idOf(state), title: state.file, kind: "draft" });
  const headings = {
    folder: `In ${listing.folder}`, kept: "In this browser", link: "From shared links", draft: "With no file",
    starter: "New", scenario: "Bundled scenarios", ruleset: "Bundled rulesets",
  };
  const groups = Object.entries(headings).flatMap(([kind, label]) => {
    const options = entries.filter((entry) => entry.kind === kind).map(({ name, title }) =>
      make("option", { value: name }, (title || name) + (drafts.some(({ id, edited }) => id === name && edited) ? " (edited)" : "")));
    return options.length > 0 ? [make("optgroup", { label }, ...options)] : [];
  });
  if (groups.length !== select.children.length || groups.some((group, i) => !group.isEqualNode(select.children[i] ?? null))) select.replaceChildren(...groups);
  select.value = idOf(state);
  document.title = `${state.file} · tohit`;
  byId("file-name", HTMLElement).textContent = state.file;
}
