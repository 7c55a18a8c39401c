// The editor: CodeMirror, with YAML's colours, problems at their places, and marks on the lines that controls override.

/** @import { Override, Problem } from "./types.js" */
/** @import { DecorationSet } from "../vendor/codemirror.js" */

import * as cm from "../vendor/codemirror.js";
import { complete } from "./completion.js";
import { byId } from "./dom.js";

const view = new cm.EditorView({ parent: byId("editor", HTMLElement) });
/** @type {(text: string) => void} */
let onEdit;

/** Marks the changes that the user did not type. */
const replaced = cm.Annotation.define();

/** Makes a set of marks that move with the text until they are replaced. */
function marks() {
  const effect = /** @type {typeof cm.StateEffect.define<DecorationSet>} */ (cm.StateEffect.define)();
  const field = cm.StateField.define({
    create: () => cm.Decoration.none,
    update: (now, change) => change.effects.find((e) => e.is(effect))?.value ?? now.map(change.changes),
    provide: (self) => cm.EditorView.decorations.from(self),
  });
  return { effect, field };
}

const [mistakes, overrides] = [marks(), marks()];

// To YAML a formula is plain text, so its numbers, dice and words are found here.
const formulaParts = new cm.MatchDecorator({
  regexp: /^(?:title|assumes):.*|(?:^|\s)#.*|"[^"]*"|[\w ]+:(?=\s|$)|\b(\d*d\d+\w*|\d+(?:\.\d+)?)\b|\b(if|then|else|and|or|not|true|false)\b/g,
  decoration: ([, number, word]) => (number || word ? cm.Decoration.mark({ class: number ? "number" : "keyword" }) : null),
});

// A long line wraps deeper than it starts, or its rest would pass for a key further out.
const indents = new cm.MatchDecorator({
  regexp: /^ *\S/g,
  decorate: (add, from, to) => add(from, from, cm.Decoration.line({ attributes: { style: `--hang: ${Math.min(to - from, 9) + 1}ch` } })),
});

/** @param {typeof indents} matches */
function decorating(matches) {
  return cm.ViewPlugin.define(
    (editor) => ({
      found: matches.createDeco(editor),
      update(change) {
        if (change.docChanged || change.viewportChanged) this.found = matches.createDeco(change.view);
      },
    }),
    { decorations: (plugin) => plugin.found },
  );
}

const extensions = [
  cm.lineNumbers(),
  cm.history(),
  cm.yamlLanguage,
  cm.indentUnit.of("  "),
  cm.bracketMatching(),
  cm.syntaxHighlighting(cm.HighlightStyle.define([
    { tag: cm.tags.propertyName, class: "key" },
    { tag: cm.tags.string, class: "string" },
    { tag: cm.tags.comment, class: "comment" },
  ])),
  decorating(formulaParts),
  decorating(indents),
  cm.autocompletion({ override: [complete], icons: false }),
  // Tab takes a completion if one is offered. Otherwise it moves on, as everywhere on the page.
  cm.keymap.of([{ key: "Tab", run: cm.acceptCompletion }, { key: "Enter", run: newLine }, ...cm.defaultKeymap, ...cm.historyKeymap]),
  cm.placeholder("Type your rules here. Ctrl-Space lists the keys that can go where you are."),
  cm.EditorView.lineWrapping,
  cm.EditorView.contentAttributes.of({ "aria-labelledby": "rules-title" }),
  mistakes.field,
  overrides.field,
  cm.EditorView.updateListener.of(({ docChanged, transactions, state }) => {
    if (docChanged && !transactions.some((change) => change.annotation(replaced))) onEdit(state.doc.toString());
  }),
];

/** Starts a line as deep as the last, or deeper after a key. */
function newLine() {
  const { from } = view.state.selection.main;
  const before = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
  const indent = (/^ */.exec(before)?.[0] ?? "") + (before.trimEnd().endsWith(":") ? "  " : "");
  view.dispatch(view.state.replaceSelection(`\n${indent}`), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/** @param {(text: string) => void} edited */
export function startEditor(edited) {
  onEdit = edited;
}

/** @param {string} text Another file's, so nothing before it can be undone. */
export function openText(text) {
  view.setState(cm.EditorState.create({ doc: text, extensions }));
}

/** @param {string} text The same file's. Only what differs is replaced, so the caret and the scrolling stay. */
export function setText(text) {
  const old = view.state.doc.toString();
  if (old === text) return;
  let [head, tail] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const changes = { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
  view.dispatch({ changes, annotations: [replaced.of(true), cm.isolateHistory.of("full")] });
}

/** @param {number} number */
function lineOf(number) {
  return view.state.doc.line(Math.min(number, view.state.doc.lines));
}

/**
 * @param {Problem} problem
 * @returns {{from: number, to: number}} The word at its place. Its column counts whole characters.
 */
function placeOf({ line: number = 1, col = 1 }) {
  const line = lineOf(number);
  const before = [...line.text].slice(0, Math.max(col - 1, 0)).join("").length;
  const word = /^([\p{L}\p{N}_.]+|.)/u.exec(line.text.slice(before))?.[0] ?? "";
  return { from: line.from + before, to: line.from + before + word.length };
}

/** @param {Problem[]} problems Mistakes before warnings. The first mistake is spelt out under its line. */
export function markProblems(problems) {
  const here = problems.filter(({ line }) => line);
  const diagnostics = here.map((problem) => ({
    ...placeOf(problem), message: problem.message, severity: problem.warning ? /** @type {const} */ ("warning") : /** @type {const} */ ("error"),
  }));
  const first = here.find(({ warning }) => !warning);
  const tints = here.map((problem) => markLine(problem.line ?? 1, problem.warning ? "warning" : "error", problem === first ? problem.message : ""));
  view.dispatch(cm.setDiagnostics(view.state, diagnostics), { effects: mistakes.effect.of(cm.Decoration.set(tints, true)) });
  document.body.classList.toggle("mistaken", first !== undefined);
}

/** @param {Override[]} overridden */
export function markOverridden(overridden) {
  const found = [...new Set(overridden.map(({ line }) => line))].map((number) => {
    const keys = overridden.filter(({ line }) => line === number).map(({ key }) => key);
    return markLine(number, "overridden", `overridden by the setting${keys.length > 1 ? "s" : ""} ${keys.join(", ")}`);
  });
  view.dispatch({ effects: overrides.effect.of(cm.Decoration.set(found, true)) });
}

/**
 * The style sheet shows the note. As an element it would be in the way of typing at the end of the line.
 * @param {number} number
 * @param {string} kind
 * @param {string} note
 */
function markLine(number, kind, note) {
  return cm.Decoration.line({ class: kind, attributes: note ? { [`data-${kind}`]: note } : {} }).range(lineOf(number).from);
}

/** @param {Problem} problem */
export function goTo(problem) {
  const { from } = placeOf(problem);
  view.dispatch({ selection: { anchor: from }, effects: cm.EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
}

export function focusEditor() {
  view.focus();
}
