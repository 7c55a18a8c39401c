// The file that is open: opening it, saving its draft, and keeping the editor, the controls and the result in step.

/** @import { Offer, Opened, State } from "./types.js" */
/** @import { Part } from "./drafts.js" */

import { freshState, isRevisit, readAddress, unpair, writeAddress } from "./address.js";
import { follow } from "./asking.js";
import { offerNames } from "./completion.js";
import { showControls } from "./controls.js";
import { byId } from "./dom.js";
import { bringBack, canBringBack, fingerprint, idOf, lastOpen, recallDraft, replaceDraft, saveDraft } from "./drafts.js";
import { markOverridden, openText, setText } from "./editor.js";
import { askOnce } from "./engine.js";
import { firstFile, kindOf, showPicked } from "./picker.js";
import { showProblems } from "./problems.js";
import { question } from "./question.js";
import { toast } from "./toast.js";
import { generalFields, showOffer } from "./views.js";

export const state = freshState("", "run");

/** @type {string | null} The file's own text, unless it could not be read. */
let original = null;
/** Counts the times that a file was opened, so that a slow one cannot overtake a later. */
let openings = 0;
/** Whether the browser has refused to keep the draft. */
let unsaved = false;

/** @param {"pushState" | "replaceState"} how */
export function changed(how = "replaceState") {
  const saved = saveDraft(state);
  if (!saved && !unsaved) toast("The browser will not keep your work. Download the file, or bookmark this page, before you leave it.");
  unsaved = !saved;
  show(how);
}

/** @returns {boolean} Whether closing the page would lose work. */
export function isUnsaved() {
  return unsaved && (state.text !== null || state.set.size + state.vary.size > 0);
}

/** @param {"pushState" | "replaceState"} how */
function show(how) {
  const edited = state.text !== null;
  const visible = {
    edited,
    revert: edited && original !== null,
    reset: state.set.size + state.vary.size > 0,
    "undo-edits": canBringBack(state, "edits"),
    "undo-settings": canBringBack(state, "settings"),
    outdated: edited && original !== null && state.base !== fingerprint(original),
  };
  for (const [id, shown] of Object.entries(visible)) byId(id, HTMLElement).hidden = !shown;
  byId("undo-edits", HTMLElement).textContent = edited ? "Earlier edits" : "Undo discard";
  byId("undo-settings", HTMLElement).textContent = visible.reset ? "Earlier settings" : "Undo reset";
  setText(state.text ?? original ?? "");
  showPicked(state);
  writeAddress(state, how).catch(() => null); // The draft has it.
  follow(state, offered);
}

/** @param {Offer} offer */
function offered(offer) {
  showControls(offer.controls);
  showOffer(offer);
  offerNames(offer.names);
  markOverridden(offer.overridden ?? []);
}

/** @param {string} text What the user has typed. */
export function edit(text) {
  if (state.text === null) state.base = fingerprint(original ?? "");
  state.text = text === original ? null : text;
  changed();
}

/**
 * Drops edits or settings, in a way that can be undone.
 * @param {Partial<State>} change
 */
export function discard(change) {
  replaceDraft(Object.assign(state, change));
  changed();
}

/** @param {Part} part */
export function undo(part) {
  bringBack(state, part);
  changed();
}

/** Goes on with the edits, though the file has changed under them. */
export function keepEdits() {
  state.base = fingerprint(original ?? "");
  changed();
}

/**
 * @param {State} wanted
 * @returns {Promise<Opened | null>} It is null if the file cannot be read, and then the answer says why.
 */
async function read(wanted) {
  return (await askOnce(question({ ...wanted, text: null }, "open")).catch(() => null))?.opened ?? null;
}

/**
 * @param {State} next
 * @param {"pushState" | "replaceState"} how
 * @param {boolean} [overDraft] It comes from outside, so the draft that it replaces is set aside.
 */
async function open(next, how, overDraft = false) {
  const opening = ++openings;
  const opened = await read(next);
  if (opening !== openings) return;
  original = opened?.text ?? null;
  Object.assign(state, next, next.link ? fromLink(next, opened) : {});
  if (state.text === original) state.text = null;
  state.base ||= fingerprint(original ?? "");
  state.view ||= kindOf(state.file) === "ruleset" ? "table" : "run";
  if (overDraft && replaceDraft(state)) {
    toast("This address is shown as it was saved. Your own later work on it is under Rules and Settings.", () => {
      bringBack(state, "edits");
      undo("settings");
    });
  }
  openText(state.text ?? original ?? "");
  offered({ controls: [], names: {}, defaults: {} });
  showProblems([]);
  if (next.link && !opened) show(how); // A damaged link is not worth a draft.
  else changed(how);
}

/**
 * @param {State} next
 * @param {Opened | null} opened
 * @returns {Partial<State>} The link's own question, unless the address has gone on from it.
 */
function fromLink(next, opened) {
  const { file = "A damaged link", view = "", set = [], vary = [], fields = {} } = opened ?? {};
  return next.view ? { file } : { file, view, set: new Map(set.map(unpair)), vary: new Map(vary.map(unpair)), fields: new Map(Object.entries(fields)) };
}

/** Opens what the address says. After Back or a reload the draft is newer than the address, so it wins. */
export async function openAddress() {
  const { state: next, damaged } = await readAddress();
  if (damaged) toast("The edited text in this address is damaged or cut short, so the file is shown without it.");
  const linked = next.link !== "";
  if (!next.file && !linked) {
    const last = recallDraft(lastOpen());
    const there = last && (last.link || last.text !== null || kindOf(last.file));
    Object.assign(next, there ? { file: last.file, link: last.link } : { file: firstFile() });
    if (there && next.text === null && next.set.size + next.vary.size === 0) next.view ||= last.view;
  }
  const draft = recallDraft(idOf(next));
  const onlyNames = next.text === null && next.set.size + next.vary.size === 0 && !linked;
  if (draft && (isRevisit() || onlyNames)) {
    await open({ ...draft, view: next.view || draft.view, fields: isRevisit() || next.fields.size === 0 ? draft.fields : next.fields }, "replaceState");
  } else {
    await open(next, "replaceState", true);
  }
}

/** @param {string} id */
export async function pick(id) {
  // A ruleset has no sides to fight.
  const view = kindOf(id) === "ruleset" && ["run", "replay"].includes(state.view) ? "table" : state.view;
  await open({ ...(recallDraft(id) ?? { ...freshState(id, view), fields: generalFields(state.fields) }), view }, "pushState");
}

/** @param {boolean} stale Something that the answer read has changed, whether or not the file itself has. */
export async function reread(stale) {
  const opening = openings;
  const text = (await read(state))?.text ?? original;
  if (opening !== openings || (text === original && !stale)) return;
  original = text;
  if (state.text === original) state.text = null;
  changed();
}

/** @param {string} id Another tab has saved this draft. If it is this file's, saving over it would lose that work. */
export function followDraft(id) {
  const draft = id === idOf(state) && recallDraft(id);
  const work = (/** @type {State} */ { text, set, vary }) => JSON.stringify([text, [...set], [...vary]]);
  if (!draft || work(draft) === work(state)) return;
  Object.assign(state, { text: draft.text, base: draft.base, set: draft.set, vary: draft.vary });
  // A tab that nobody is looking at leaves the cores to the one in use.
  if (document.hidden) document.addEventListener("visibilitychange", showAgain, { once: true });
  else showAgain();
}

function showAgain() {
  show("replaceState");
}
