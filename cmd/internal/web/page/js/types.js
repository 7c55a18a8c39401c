// The shapes that the modules share. The Go files named, in ../../workbench, have the other halves.

/**
 * All that the user has done with one file. The address holds it, and so does the file's draft.
 * @typedef {object} State
 * @property {string} file A bundled name, a path in the folder, or the name of a file kept in the browser.
 * @property {string} link The shared link that the file came in, or nothing.
 * @property {string | null} text The edited text; null if it is the file's own.
 * @property {string} base The fingerprint of the file's own text when the edits began.
 * @property {Map<string, string>} set The controls that have been given a value.
 * @property {Map<string, string>} vary The controls that have been given values to compare.
 * @property {string} view The command whose answer is shown.
 * @property {Map<string, string>} fields The views' own fields, where they are not at their defaults.
 */

/**
 * A line of the list of files (files.go).
 * @typedef {{name: string, title: string, kind: string}} Entry
 */

/**
 * What there is to open (files.go). A published site has no folder. Hidden names the browser's files that the folder's hide.
 * @typedef {{folder: string, folderId: string, files: Entry[], hidden?: string[]}} Listing
 */

/**
 * A file's own text, and if it came in a link the question asked of it (shared.go).
 * @typedef {{file: string, text: string, view?: string, set?: string[], vary?: string[], fields?: Record<string, string>}} Opened
 */

/**
 * One box of a field. Join stands between it and the box before, in the field's value.
 * @typedef {{label?: string, join?: string, hint?: string, names?: string, optional?: boolean}} Box
 */

/**
 * A control for a part of the question (views.go). The value of one that repeats has a line for each row.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {"tick" | "choice" | "number" | "lines" | "boxes"} kind
 * @property {string} [help]
 * @property {string} [value] Its default.
 * @property {[string, string][]} [choices] Each value, with its label.
 * @property {Box[]} [boxes]
 * @property {boolean} [repeats]
 * @property {boolean} [rare] It is kept under "More".
 * @property {string} [unless] The tick that turns it off.
 */

/**
 * A kind of question (views.go). Views with the same tab share it.
 * @typedef {{name: string, title: string, tab: string, about?: string, plays?: boolean, fields?: Field[]}} View
 */

/**
 * The keys that may stand at one place in a file, or the words that may be its value (scenarios/editing.go).
 * @typedef {{keys?: Record<string, Outline>, each?: Outline, words?: string[], stats?: boolean, text?: boolean}} Outline
 */

/**
 * A setting as the file has it (controls.go).
 * @typedef {{key: string, value: string, group: string, choices?: string[], varied: string}} Control
 */

/**
 * What the rules offer (controls.go). Names has lists by kind, and defaults the values of fields that depend on the rules.
 * @typedef {{controls: Control[], names: Record<string, string[]>, defaults: Record<string, string>, overridden?: Override[]}} Offer
 */

/**
 * A value in the editor's text that the control of a key overrides (controls.go).
 * @typedef {{line: number, key: string}} Override
 */

/**
 * A mistake or a warning (problems.go). It has a line only if it is in the editor's text. InAnswer means that the result says it too.
 * @typedef {{message: string, warning?: boolean, inAnswer?: boolean, line?: number, col?: number, place?: string, excerpt?: string}} Problem
 */

/**
 * Link is the part of the answer's share link from the # on; if there is none, noLink says why.
 * @typedef {{html: string, markdown: string, bbcode: string, link?: string, noLink?: string}} Result
 */

/**
 * One line of an answer (answer.go).
 * @typedef {object} Frame
 * @property {{views: View[], outline: Outline}} [layout]
 * @property {Listing} [listing]
 * @property {Opened} [opened]
 * @property {Offer} [offer]
 * @property {Result} [result]
 * @property {{name: string, text: string, note: string, others?: Record<string, string>}} [download]
 * @property {Problem[]} [problems]
 * @property {Record<string, string>} [read] The fingerprint of each of the folder's files that was looked for.
 * @property {number} [done]
 * @property {number} [total]
 * @property {boolean} [last]
 */

/**
 * What is asked of the engine (question.go).
 * @typedef {{ask: string} & Record<string, unknown>} Question
 */

export {};
