// Keeps the result up with the state: one question at a time, each cancelling the last.

/** @import { Offer, State } from "./types.js" */

import { ask, askOnce } from "./engine.js";
import { pause } from "./pause.js";
import { showProblems } from "./problems.js";
import { question } from "./question.js";
import { expectResult, showFailure, showProgress, showResult, showStopped } from "./results.js";
import { playsFights } from "./views.js";

/** Milliseconds: enough to skip the keys of a burst, too few to feel. */
const settling = 40;
/** Milliseconds before a mistake is shown, since half-typed text is nearly always one. */
const forbearance = 350;

let current = new AbortController();
/** @type {Record<string, string>} The folder's files that the latest answer rests on, with their fingerprints. */
let read = {};

/**
 * @param {State} state
 * @param {(offer: Offer) => void} onOffer
 */
export async function follow(state, onOffer) {
  current.abort();
  const { signal } = (current = new AbortController());
  read = {};
  expectResult(`${state.view} ${state.file} ${state.link}`);
  const forborne = pause(forbearance);
  await pause(settling);
  for await (const frame of ask(question(state, state.view), { signal, plays: playsFights(state) })) {
    const mistake = frame.problems?.find((problem) => !problem.warning);
    if (mistake) await forborne;
    if (signal.aborted) return;
    read = frame.read ?? read;
    if (frame.offer) onOffer(frame.offer);
    if (frame.result) showResult(frame.result, frame);
    else if (frame.total) showProgress(frame);
    if (frame.result || frame.last) showProblems(frame.problems ?? []);
    if (mistake && !frame.result) showFailure(mistake.message);
  }
}

export function stop() {
  current.abort();
  showStopped();
}

/** @returns {Promise<boolean>} Whether a file that the answer looked for has been saved, made or removed since. */
export async function isStale() {
  const then = read;
  if (Object.keys(then).length === 0) return false;
  const { read: now = {} } = await askOnce({ ask: "fingerprints", names: Object.keys(then) }).catch(() => ({ read: then }));
  return read === then && Object.entries(then).some(([name, fingerprint]) => now[name] !== fingerprint);
}
