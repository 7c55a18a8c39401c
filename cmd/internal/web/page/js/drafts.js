// Each file's draft: the edits and settings made to it, kept in the browser at every change.
//
// What a discard, a reset or a bookmark replaces is set aside in the draft, from where it can be brought back.

/** @import { State } from "./types.js" */

import { onStored, recall, store, storedUnder } from "./stored.js";

/** @typedef {[string, string][]} Pairs */
/** @typedef {{text: string | null, base: string}} Edits */
/** @typedef {{set: Pairs, vary: Pairs}} Settings */
/** @typedef {"edits" | "settings"} Part */
/**
 * @typedef {object} Draft
 * @property {string} file
 * @property {string} link
 * @property {string} view
 * @property {Pairs} fields
 * @property {Edits} edits
 * @property {Settings} settings
 * @property {Record<Part, (Edits | Settings)[]>} setAside The latest is last.
 */

const mostSetAside = 20;

/** Files in different folders may share a name. */
let folder = "";

/** @param {string} folderId */
export function startDrafts(folderId) {
  folder = `draft:${folderId}:`;
}

/**
 * Tells one text from another. It is two 32-bit hashes, of the FNV-1a kind.
 * @param {string} text
 */
export function fingerprint(text) {
  const hash = (/** @type {number} */ prime) => {
    let sum = 0x811c9dc5;
    for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), prime);
    return (sum >>> 0).toString(36);
  };
  return hash(0x01000193) + hash(0x5bd1e995);
}

/** @param {{file: string, link: string}} state */
export function idOf({ file, link }) {
  return link ? `link:${fingerprint(link)}` : file;
}

/**
 * @param {string} id
 * @returns {Draft | null}
 */
function read(id) {
  return recall(folder + id);
}

/**
 * @param {State} state
 * @returns {Draft}
 */
function toDraft(state) {
  const { file, link, view, text, base } = state;
  return {
    file, link, view,
    fields: [...state.fields],
    edits: { text, base: text === null ? "" : base },
    settings: { set: [...state.set], vary: [...state.vary] },
    setAside: read(idOf(state))?.setAside ?? { edits: [], settings: [] },
  };
}

/** @param {Edits | Settings} part */
function isEmpty(part) {
  return "text" in part ? part.text === null : part.set.length + part.vary.length === 0;
}

/** @param {Edits | Settings} part */
function content(part) {
  return "text" in part ? part.text : JSON.stringify(part);
}

/**
 * @param {Edits | Settings} part
 * @returns {Partial<State>}
 */
function toState(part) {
  return "text" in part ? part : { set: new Map(part.set), vary: new Map(part.vary) };
}

/**
 * @param {string} id
 * @returns {State | null}
 */
export function recallDraft(id) {
  const draft = read(id);
  if (!draft) return null;
  const { file, link, view, fields, edits, settings } = draft;
  return { file, link, view, fields: new Map(fields), ...edits, set: new Map(settings.set), vary: new Map(settings.vary) };
}

/** @returns {string} The file that was open last. */
export function lastOpen() {
  return recall(`last:${folder}`) ?? "";
}

/** @returns {{id: string, file: string, shared: boolean, edited: boolean}[]} */
export function listDrafts() {
  return storedUnder(folder).flatMap((id) => {
    const draft = read(id);
    return draft ? [{ id, file: draft.file, shared: draft.link !== "", edited: draft.edits.text !== null }] : [];
  });
}

/**
 * @param {State} state
 * @returns {boolean} Whether the browser kept it.
 */
export function saveDraft(state) {
  store(`last:${folder}`, idOf(state));
  return store(folder + idOf(state), toDraft(state));
}

/**
 * Saves a state in place of the draft, setting aside whichever parts of the draft it would lose.
 * @param {State} state
 * @returns {boolean} Whether there were any.
 */
export function replaceDraft(state) {
  const [old, next] = [read(idOf(state)), toDraft(state)];
  const lost = /** @type {Part[]} */ (["edits", "settings"]).filter((part) => old && !isEmpty(old[part]) && content(old[part]) !== content(next[part]));
  for (const part of lost) {
    const kept = /** @type {Draft} */ (old)[part];
    next.setAside[part] = [...next.setAside[part].filter((other) => content(other) !== content(kept)), kept].slice(-mostSetAside);
  }
  store(folder + idOf(state), next);
  return lost.length > 0;
}

/**
 * @param {State} state
 * @param {Part} part
 */
export function canBringBack(state, part) {
  const draft = toDraft(state);
  return draft.setAside[part].some((other) => content(other) !== content(draft[part]));
}

/**
 * Puts the latest that was set aside into the state. What it replaces goes to the far end, so bringing back loses nothing.
 * @param {State} state
 * @param {Part} part
 */
export function bringBack(state, part) {
  const draft = toDraft(state);
  const others = draft.setAside[part].filter((other) => content(other) !== content(draft[part]));
  const latest = others.pop();
  if (!latest) return;
  Object.assign(state, toState(latest));
  const setAside = { ...draft.setAside, [part]: isEmpty(draft[part]) ? others : [draft[part], ...others] };
  store(folder + idOf(state), { ...toDraft(state), setAside });
}

/** @param {(id: string) => void} listener It hears of the drafts that other tabs save. */
export function onDraftSaved(listener) {
  onStored((key) => key.startsWith(folder) && listener(key.slice(folder.length)));
}
