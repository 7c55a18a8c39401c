// The workbench. There is one state (types.js). The editor, the controls, the views and the picker change it and call
// changed(), which writes it to the address and asks the server again. A reload or the Back button runs the other way.

import { freshState, readAddress, writeAddress } from "./address.js";
import { follow, stop } from "./asking.js";
import { showControls, startControls } from "./controls.js";
import { byId } from "./dom.js";
import { startDownloads } from "./downloads.js";
import { setText, startEditor } from "./editor.js";
import { startPanes } from "./panes.js";
import { isRuleset, refreshPicker, showPicked, startPicker } from "./picker.js";
import { showProblems } from "./problems.js";
import { startResults } from "./results.js";
import { readFile } from "./server.js";
import { toast } from "./toast.js";
import { showView, startViews } from "./views.js";

/** @import { State } from "./types.js" */

const state = freshState("", "run");

/** @type {string | null} The file's own text, unless it could not be read. */
let original = null;
/** Counts the times that a file was opened, so that a slow one cannot overtake a later. */
let openings = 0;

/** @param {"pushState" | "replaceState"} how */
function changed(how = "replaceState") {
  byId("edited", HTMLElement).hidden = state.text === null;
  byId("revert", HTMLElement).hidden = state.text === null || original === null;
  writeAddress(state, how).catch(() => toast("The browser would not keep this change in the address. Download the file to keep it."));
  follow(state);
}

/**
 * @param {State} next
 * @param {"pushState" | "replaceState"} how
 */
async function open(next, how) {
  const opening = ++openings;
  const text = await readFile(next.file).catch(() => null); // The answer says what is wrong.
  if (opening !== openings) return;
  original = text;
  Object.assign(state, next);
  showPicked(state.file);
  showView(state);
  setText(state.text ?? original ?? "");
  showControls([]);
  showProblems([]);
  changed(how);
}

async function openAddress() {
  const [{ state: next, damaged }, first] = await Promise.all([readAddress(), refreshPicker().catch(() => "")]);
  if (damaged) toast("The edited text in this address is damaged or cut short, so the file is shown without it.");
  await open({ ...next, file: next.file || first, view: next.view || (isRuleset(next.file) ? "table" : "run") }, "replaceState");
}

/** @param {string} name */
function pick(name) {
  if (state.text !== null) toast(`Your edits to ${state.file} are one step back: use the browser's Back button.`);
  // A ruleset has no sides to fight, and the creatures and stats of one file mean nothing in the next.
  const view = isRuleset(name) && ["run", "replay"].includes(state.view) ? "table" : state.view;
  const fields = new Map([...state.fields].filter(([field]) => !["attacker", "defender", "rows", "cols"].includes(field)));
  open({ ...freshState(name, view), fields }, "pushState");
}

function revert() {
  state.text = null;
  setText(original ?? "");
  changed("pushState");
  byId("text", HTMLElement).focus();
  toast("Edits discarded. The browser's Back button brings them back.");
}

/** Takes in what another program did to the folder while the user was away. */
async function catchUp() {
  const opening = openings;
  const [text] = await Promise.all([readFile(state.file).catch(() => original), refreshPicker().catch(() => "")]);
  showPicked(state.file);
  if (opening !== openings || text === original) return;
  original = text;
  setText(state.text ?? original ?? "");
  changed();
}

startEditor((text) => {
  state.text = text === original ? null : text;
  changed();
});
startControls(state, changed);
startViews(state, changed);
startPicker(pick);
startDownloads(state);
startResults();
startPanes();
byId("revert", HTMLElement).addEventListener("click", revert);
byId("stop", HTMLElement).addEventListener("click", stop);
byId("again", HTMLElement).addEventListener("click", () => changed());
window.addEventListener("popstate", openAddress);
await openAddress();
window.addEventListener("focus", catchUp);
