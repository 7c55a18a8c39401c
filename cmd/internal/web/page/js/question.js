// The question that the state comes to, as question.go reads it.

/** @import { Question, State } from "./types.js" */

import { pairs } from "./address.js";
import { keptFiles } from "./kept.js";
import { siteAddress } from "./share.js";

/**
 * @param {State} state
 * @param {string} ask A view, or one of the other things that question.go lists.
 * @returns {Question}
 */
export function question({ file, link, text, set, vary, fields }, ask) {
  const kept = link ? {} : ask === "open" ? { [file]: keptFiles()[file] } : keptFiles();
  return { ask, file, link, text, kept, set: pairs(set), vary: pairs(vary), fields: Object.fromEntries(fields), site: siteAddress() };
}
