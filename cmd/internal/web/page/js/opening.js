// Bringing files into the browser: by the picker, by dropping them on the page, or as a new game.

/** @import { Listing, State } from "./types.js" */

import { byId, make } from "./dom.js";
import { askOnce } from "./engine.js";
import { keepFile, keptFiles, removeFile } from "./kept.js";
import { kindOf, refreshListing } from "./picker.js";
import { toast } from "./toast.js";

const filesDialog = byId("opening", HTMLDialogElement);
const chooser = byId("choose", HTMLInputElement);
const newDialog = byId("starting", HTMLDialogElement);
const [gameName, template] = [byId("game-name", HTMLInputElement), byId("template", HTMLSelectElement)];

const mostAtOnce = 1000;

const isRules = (/** @type {string} */ name) => /\.ya?ml$/i.test(name);

/** @type {(rules?: string) => Promise<void>} It hears that the browser's files have changed, and which rules to open if any. */
let onFiles;

/** @type {State} */
let state;

/**
 * @param {State} shared
 * @param {typeof onFiles} changed
 */
export function startOpening(shared, changed) {
  [state, onFiles] = [shared, changed];
  byId("open", HTMLElement).addEventListener("click", () => {
    listKept();
    filesDialog.showModal();
  });
  byId("browse", HTMLElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => take([...(chooser.files ?? [])]).finally(() => (chooser.value = "")));
  watchDrops();
  byId("new", HTMLElement).addEventListener("click", async () => offerTemplates(await refreshListing()));
  gameName.addEventListener("input", () => gameName.setCustomValidity(isTaken(newFileName()) ? "There is a file of that name already." : ""));
  byId("new-game", HTMLFormElement).addEventListener("submit", startGame);
}

/** The listeners come before the editor's, which would paste a dropped file into the text. */
function watchDrops() {
  const hint = byId("drop-hint", HTMLElement);
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    window.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      hint.hidden = type === "drop";
      if (type === "drop") filesIn(event.dataTransfer).then(take, () => toast("What was dropped could not be read."));
    }, { capture: true });
  }
  hint.addEventListener("dragleave", () => (hint.hidden = true));
}

/**
 * @param {DataTransfer} dropped
 * @returns {Promise<File[]>} Those in a folder are named with it, as rules would name them.
 */
async function filesIn(dropped) {
  const items = [...dropped.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  return (await Promise.all(items.map(({ entry, file }) => (entry?.isDirectory ? filesUnder(entry) : (file ?? []))))).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesUnder(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return isReadable(entry.name) ? [new File([file], entry.fullPath.slice(1))] : [];
  }
  const [reader, all] = [/** @type {FileSystemDirectoryEntry} */ (entry).createReader(), /** @type {File[]} */ ([])];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0 || all.length > mostAtOnce) return all;
    for (const inner of some) all.push(...(await filesUnder(inner)));
  }
}

/** @param {string} name */
function isReadable(name) {
  return chooser.accept.split(",").some((ending) => name.toLowerCase().endsWith(ending));
}

/** @param {File[]} files */
async function take(files) {
  if (files.length === 0) return;
  if (files.length > mostAtOnce) return toast(`That is more than ${mostAtOnce.toLocaleString("en")} files. Drop only those that your rules need.`);
  filesDialog.close();
  /** @type {Map<string, string>} */
  const refused = new Map();
  let lasts = true;
  for (const file of files) {
    try {
      if (!isReadable(file.name)) throw new Error("it is neither rules (.yaml) nor a spreadsheet or bestiary (.csv, .xlsx, .md, .txt or .json)");
      lasts = (await keepFile(file.name, file)) && lasts;
    } catch (error) {
      refused.set(file.name, /** @type {Error} */ (error).message);
    }
  }
  for (const name of (await refreshListing()).hidden?.filter((hidden) => files.some((file) => file.name === hidden)) ?? []) {
    await removeFile(name);
    refused.set(name, "the folder has a file of that name, which the workbench reads; rename one of them");
  }
  const opened = files.filter(({ name }) => !refused.has(name));
  /** @type {Map<string, string>} */
  const rules = new Map();
  for (const file of opened.filter(({ name }) => isRules(name))) rules.set(file.name, await file.text());

  const said = [...refused].slice(0, 3).map(([name, why]) => `${name} was not opened: ${why}.`);
  if (refused.size > 3) said.push(`Nor were ${refused.size - 3} more.`);
  const use = rules.size === 0 && opened[0] ? `, which rules can name, as in creatures: ${opened[0].name.split("/")[0]}` : "";
  if (opened.length > 0) said.unshift(`Opened ${opened.length > 3 ? `${opened.length} files` : opened.map(({ name }) => name).join(", ")}${use}.`);
  if (!lasts) said.push("The browser will not keep them once this page is closed.");
  if (state.link && rules.size === 0) said.push("Rules from a link cannot read your files: download them, and open that copy.");
  toast(said.join(" "));
  // Of several, the one to show is one that no other extends.
  const isExtended = (/** @type {string} */ name) =>
    [...rules].some(([other, text]) => other !== name && text.includes(name.replace(/.*\/|\.\w+$/g, "")));
  await onFiles([...rules.keys()].find((name) => !isExtended(name)) ?? [...rules.keys()][0]);
}

function listKept() {
  const rows = Object.keys(keptFiles()).sort().map((name) => {
    const onclick = async () => {
      const contents = await removeFile(name);
      filesDialog.close();
      toast(`Removed ${name} from this browser.`, () => keepFile(name, contents).then(() => onFiles()));
      await onFiles();
    };
    return make("li", {}, name, make("button", { type: "button", className: "link", ariaLabel: `Remove ${name}`, onclick }, "Remove"));
  });
  byId("kept", HTMLElement).replaceChildren(...rows);
}

/** @param {string} name */
function isTaken(name) {
  return name in keptFiles() || kindOf(name) !== undefined;
}

/**
 * @param {string} stem
 * @returns {string} A name like it that no file has, without its ending.
 */
function freeName(stem) {
  let name = stem;
  for (let n = 2; isTaken(`${name}.yaml`); n++) name = `${stem}-${n}`;
  return name;
}

function newFileName() {
  return `${gameName.value.trim().replace(/\.ya?ml$/i, "")}.yaml`;
}

/** @param {Listing} listing */
function offerTemplates({ files }) {
  const options = (/** @type {string} */ wanted) =>
    files.filter(({ kind }) => kind === wanted).map(({ name, title }) => make("option", { value: name }, title));
  template.replaceChildren(
    ...options("starter"),
    make("option", { value: "" }, "Nothing: an empty file"),
    make("optgroup", { label: "A copy of a scenario" }, ...options("scenario")),
    make("optgroup", { label: "A copy of a ruleset" }, ...options("ruleset")),
  );
  gameName.value = freeName("new-game");
  gameName.setCustomValidity("");
  newDialog.showModal();
}

async function startGame() {
  const name = newFileName();
  try {
    const text = template.value && (await askOnce({ ask: "open", file: template.value })).opened?.text;
    await keepFile(name, new Blob([text ?? ""]));
    await onFiles(name);
  } catch (error) {
    toast(`${name} was not started: ${/** @type {Error} */ (error).message}.`);
  }
}
