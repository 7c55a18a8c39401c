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
      if (type === "drop") take([...event.dataTransfer.files]);
    }, { capture: true });
  }
  hint.addEventListener("dragleave", () => (hint.hidden = true));
}

/** @param {File[]} files */
async function take(files) {
  if (files.length === 0) return;
  filesDialog.close();
  const said = [];
  /** @type {Map<string, string>} */
  const rules = new Map();
  for (const file of files) {
    try {
      if (!chooser.accept.split(",").some((ending) => file.name.toLowerCase().endsWith(ending))) {
        throw new Error("it is neither rules (.yaml) nor a spreadsheet (.csv, .tsv, .xlsx or a Markdown table)");
      }
      const lasts = await keepFile(file.name, file);
      if ((await refreshListing()).hidden?.includes(file.name)) {
        await removeFile(file.name);
        throw new Error("the folder has a file of that name, which the workbench reads; rename one of them");
      }
      if (isRules(file.name)) rules.set(file.name, await file.text());
      const use = isRules(file.name) ? "" : `, which rules can name, as in creatures: ${file.name}`;
      said.push(`Opened ${file.name}${files.length === 1 ? use : ""}.${lasts ? "" : " The browser will not keep it once this page is closed."}`);
    } catch (error) {
      said.push(`${file.name} was not opened: ${/** @type {Error} */ (error).message}.`);
    }
  }
  if (state.link && rules.size === 0) said.push("Rules from a link cannot read your files: download them, and open that copy.");
  toast(said.join(" "));
  // Of several, the one to show is one that no other extends.
  const isExtended = (/** @type {string} */ name) => [...rules].some(([other, text]) => other !== name && text.includes(name.replace(/\.\w+$/, "")));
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
