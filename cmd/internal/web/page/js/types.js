// The shapes that the modules share. The Go files named have the other halves.

/**
 * All that the user has done. The address holds it.
 * @typedef {object} State
 * @property {string} file A bundled name, or a path in the folder.
 * @property {string | null} text The edited text; null if it is the file's own.
 * @property {Map<string, string>} set The controls that have been given a value.
 * @property {Map<string, string>} vary The controls that have been given values to compare.
 * @property {string} view The command whose answer is shown.
 * @property {Map<string, string>} fields The view's own fields, where they are not at their defaults.
 */

/**
 * A line of the list of files (files.go).
 * @typedef {{name: string, title: string, kind: string}} Entry
 */

/** @typedef {{folder: string, files: Entry[]}} Listing */

/**
 * A setting as the file has it (controls.go).
 * @typedef {{key: string, value: string, group: string, choices?: string[], varied: string}} Control
 */

/**
 * A mistake or a warning (problems.go). It has a line only if it is in the editor's text.
 * @typedef {{message: string, warning?: boolean, line?: number, col?: number, place?: string, excerpt?: string}} Problem
 */

/** @typedef {{html: string, markdown: string, bbcode: string}} Result */

/**
 * One line of an answer (answer.go).
 * @typedef {object} Frame
 * @property {Control[]} [controls]
 * @property {Result} [result]
 * @property {{name: string, text: string, note: string}} [download]
 * @property {Problem[]} [problems]
 * @property {number} [done]
 * @property {number} [total]
 * @property {boolean} [last]
 */

export {};
