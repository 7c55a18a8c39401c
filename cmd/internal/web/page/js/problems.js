// The list of mistakes and warnings above the result.

/** @import { Problem } from "./types.js" */

import { byId, make } from "./dom.js";
import { goTo, markProblems } from "./editor.js";
import { showPane } from "./panes.js";

const list = byId("problems", HTMLElement);
let listed = "";

/** @param {Problem[]} all */
export function showProblems(all) {
  markProblems(all);
  const problems = all.filter((problem) => !problem.inAnswer);
  const next = JSON.stringify(problems);
  if (next === listed) return;
  listed = next;
  list.replaceChildren(...problems.map(item));
  if (problems.some((problem) => !problem.warning)) list.scrollIntoView({ block: "nearest" });
}

/** @param {Problem} problem */
function item(problem) {
  const onclick = () => {
    showPane("rules");
    goTo(problem);
  };
  const place = problem.line
    ? make("button", { type: "button", className: "link", onclick }, `Line ${problem.line}`)
    : make("span", {}, problem.place ?? (problem.warning ? "Note" : "Problem"));
  const excerpt = problem.excerpt && !problem.warning ? [make("pre", {}, problem.excerpt.replace(/^ {4}/gm, ""))] : [];
  return make("div", { className: `problem ${problem.warning ? "warning" : "error"}` }, place, ` ${problem.message}`, ...excerpt);
}
