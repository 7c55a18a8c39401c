// Colours one line of rules. It only guesses at YAML and formulas; the server is the judge of both.

import { make } from "./dom.js";

const token = new RegExp(
  [
    /(?<comment>(?:^|\s)#.*)/,
    /(?<string>"[^"]{0,400}"|\B'[^']{0,400}'\B)/,
    /(?<key>[\p{L}\p{N}_][^\s:,{}[\]#"]{0,60}(?: [^\s:,{}[\]#"]{1,60}){0,5}(?=:(?:\s|$)))/u,
    /(?<number>\b(?:\d*d\d\w*|\d+(?:\.\d+)?)\b)/,
    /(?<keyword>\b(?:if|then|else|and|or|not|once|each|previous|true|false)\b)/,
  ]
    .map((part) => part.source)
    .join("|"),
  "gu",
);

/** Words such as "or" are not keywords in these. */
const prose = /^\s*(?:title:|assumes:|- [A-Z"])/;

/**
 * @param {string} line
 * @param {number} [col] Where a problem starts, in characters from 1. The word there is underlined.
 * @returns {HTMLElement[]}
 */
export function highlight(line, col) {
  /** @type {string[]} The classes of each UTF-16 unit. */
  const classes = new Array(line.length).fill("");
  const isProse = prose.test(line);
  for (const match of line.matchAll(token)) {
    const kind = Object.entries(match.groups ?? {}).find(([, text]) => text)?.[0] ?? "";
    if (!isProse || kind === "key" || kind === "comment") classes.fill(kind, match.index, match.index + match[0].length);
  }
  if (col) {
    const from = [...line].slice(0, col - 1).join("").length;
    const word = /^(?:[\p{L}\p{N}_.]+|.)/u.exec(line.slice(from))?.[0] ?? "";
    classes.fill("culprit", from, from + word.length);
  }
  const spans = [];
  for (let from = 0, to = 1; to <= line.length; to++) {
    if (classes[to] === classes[from]) continue;
    spans.push(make("span", { className: classes[from] }, line.slice(from, to)));
    from = to;
  }
  return spans;
}
