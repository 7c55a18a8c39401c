// What the editor offers to type: the keys that may stand at the caret, or the names that a value there can use.
//
// The place is worked out from indentation and brackets, and not from YAML's syntax, which half-typed text breaks.

/** @import { Outline } from "./types.js" */
/** @import { CompletionContext, CompletionResult } from "../vendor/codemirror.js" */

/** @type {Outline} */
let outline = {};
/** @type {Record<string, string[]>} They are those of the last text that loaded. */
let names = {};

/** The keys whose values are names, with the list that has them. */
const listFor = new Map([["like", "creatures"], ["weapons", "weapons"], ["groups", "groups"], ["extends", "bundled"]]);

/** @param {Outline} keys */
export function startCompletion(keys) {
  outline = keys;
}

/** @param {Record<string, string[]>} lists */
export function offerNames(lists) {
  names = lists;
}

/**
 * @param {string[]} lines The text up to the caret.
 * @returns {{path: string[], inKey: boolean, typed: string}} The keys above the caret, and the key or value typed so far.
 */
function locate(lines) {
  const own = lines.at(-1) ?? "";
  const above = [own];
  let depth = own.search(/\S|$/);
  for (const line of lines.slice(0, -1).reverse()) {
    const indent = line.search(/\S/);
    if (indent < 0 || indent >= depth || line[indent] === "#") continue;
    above.unshift(line.replace(/\s#.*/, ""));
    depth = indent;
  }
  /** @type {string[]} */
  let path = [];
  /** @type {{bracket: string, path: string[]}[]} */
  const open = [];
  let [inKey, typed] = [true, ""];
  for (const [token] of above.join("\n").matchAll(/"[^"\n]*"|:(?=\s)|[^]/g)) {
    const within = open.at(-1);
    if (token === ":" && inKey) {
      [path, inKey, typed] = [[...path, typed.trim().replace(/^- /, "")], false, ""];
    } else if ("{[(".includes(token)) {
      open.push({ bracket: token, path });
      [inKey, typed] = [token === "{", ""];
    } else if ("}])".includes(token)) {
      [path, inKey, typed] = [open.pop()?.path ?? path, false, token];
    } else if (token === "," && within) {
      [path, inKey, typed] = [within.path, within.bracket === "{", ""];
    } else if (token === "\n" && !within) {
      [inKey, typed] = [typed.trim() === "", ""];
    } else {
      typed += token;
    }
  }
  return { path, inKey, typed: typed.trimStart().replace(/^- /, "") };
}

/**
 * @param {CompletionContext} context
 * @returns {CompletionResult | null}
 */
export function complete({ state, pos, explicit }) {
  const lines = state.sliceDoc(0, pos).split("\n");
  if (/(^|\s)#/.test(lines.at(-1) ?? "")) return null;
  const { path, inKey, typed } = locate(lines);
  const at = path.reduce(inside, outline);
  const isSetting = path.length === 1 ? ["set", "vary"].includes(path[0] ?? "") : path.length === 3 && path[0] === "options";
  const list = listFor.get(path.at(-1) ?? "");
  /** @type {(labels: string[] | undefined, word: string, after?: string) => CompletionResult | null} */
  const offer = (labels = [], word, after = "") => {
    const options = [...new Set(labels)].map((label) => ({ label, apply: label + after }));
    // A word that is whole needs no help, and Enter after it must start a line.
    return explicit || (word !== "" && (after !== "" || !labels.includes(word))) ? { from: pos - word.length, options } : null;
  };

  if (inKey && isSetting) return offer(names.settings, typed, ": ");
  if (inKey && (at?.keys || at?.stats)) return offer([...Object.keys(at.keys ?? {}), ...(at.stats ? names.stats ?? [] : [])], typed, ": ");
  if (list && (path.length > 1 || list === "bundled")) return offer(names[list], typed);
  if (at?.words) return offer(at.words, typed);
  if (inKey || at?.text) return null;
  const [, owner, word = ""] = /(?:([\p{L}_][\p{L}\p{N}_]*)\.)?([\p{L}\p{N}_]*)$/u.exec(typed) ?? [];
  if (owner) return word === "" ? { from: pos, options: (membersOf(owner) ?? []).map((label) => ({ label })) } : offer(membersOf(owner), word);
  // Numbers and dice are not the start of a name.
  return /^d?\d|^d$/.test(word) && !explicit ? null : offer([...(names.formula ?? []), ...(at ? [] : names.choices ?? [])], word);
}

/**
 * @param {Outline | undefined} here
 * @param {string} key
 */
function inside(here, key) {
  return here?.keys && Object.hasOwn(here.keys, key) ? here.keys[key] : here?.each;
}

/** @param {string} owner */
function membersOf(owner) {
  return owner === "weapon" ? names.fields : owner === "side" || names.sides?.includes(owner) ? names.counts : names.stats;
}
