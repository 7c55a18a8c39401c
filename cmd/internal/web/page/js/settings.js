// What using a control does to the state. The state holds only departures from the file.

/** @import { Control, State } from "./types.js" */

/**
 * @param {State} state
 * @param {Control} control
 */
export function isCompared(state, { key, varied }) {
  return state.vary.has(key) || (varied !== "" && !state.set.has(key));
}

/**
 * @param {State} state
 * @param {Control} control
 */
export function isChanged(state, { key }) {
  return state.set.has(key) || state.vary.has(key);
}

/**
 * @param {State} state
 * @param {Control} control
 * @returns {string} The value in effect, or the values compared.
 */
export function valueOf(state, { key, varied, value }) {
  return state.vary.get(key) ?? state.set.get(key) ?? (varied || value);
}

/**
 * @param {State} state
 * @param {Control} control
 */
export function reset(state, { key }) {
  state.set.delete(key);
  state.vary.delete(key);
}

/**
 * @param {State} state
 * @param {Control} control
 * @param {string} value
 * @param {boolean} compared
 */
export function assign(state, control, value, compared) {
  const { key, varied } = control;
  const asInFile = compared ? value === varied : value === control.value && varied === "";
  (compared ? state.set : state.vary).delete(key);
  if (asInFile) reset(state, control);
  else (compared ? state.vary : state.set).set(key, value);
}

/**
 * Starts comparing, with the present value as the baseline; or stops, keeping the baseline.
 * @param {State} state
 * @param {Control} control
 */
export function toggleCompare(state, control) {
  const value = valueOf(state, control);
  if (isCompared(state, control)) {
    assign(state, control, (split(value)[0] ?? control.value).replace(/^(-?[\d./]*\d)\.\..*/, "$1"), false);
  } else if (control.choices) {
    assign(state, control, join([value, ...control.choices.filter((choice) => choice !== value)]), true);
  } else {
    assign(state, control, control.varied || neighbours(value), true);
  }
}

/** @param {string} value */
function neighbours(value) {
  const n = Number(value);
  if (Number.isSafeInteger(n)) return `${n}..${n + 3}`;
  return `${value},${Number.isFinite(n) ? 2 * n : 1}`;
}

/**
 * @param {string} values
 * @returns {string[]} They are parted at commas, but not those in quotes or brackets.
 */
export function split(values) {
  const found = values.match(/(?:"[^"]*"|\([^)]*\)|\[[^\]]*\]|\{[^}]*\}|[^,])+/g) ?? [];
  return found.map((value) => value.trim().replace(/^"(.*)"$/, "$1"));
}

/**
 * @param {string} typed
 * @returns {boolean} Whether it is a range or a list. 1,000 is one number.
 */
export function isSeveral(typed) {
  return /\d\s*\.\./.test(typed) || (split(typed).length > 1 && !/^\s*\d{1,3}(,\d{3})+\s*$/.test(typed));
}

/** @param {string[]} values */
export function join(values) {
  return values.map((value) => (value.includes(",") ? `"${value}"` : value)).join(",");
}
