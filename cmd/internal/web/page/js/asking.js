// Keeps the result up with the state: one question at a time, each cancelling the last.

/** @import { State } from "./types.js" */

import { showControls } from "./controls.js";
import { pause } from "./pause.js";
import { showProblems } from "./problems.js";
import { expectResult, showFailure, showResult, showStopped } from "./results.js";
import { ask } from "./server.js";
import { question } from "./views.js";

/** Milliseconds: enough to skip the keys of a burst, too few to feel. */
const settling = 40;
/** Milliseconds before a mistake is shown, since half-typed text is nearly always one. */
const forbearance = 350;

let current = new AbortController();

/** @param {State} state */
export async function follow(state) {
  current.abort();
  const { signal } = (current = new AbortController());
  expectResult(`${state.view} ${state.file}`);
  const forborne = pause(forbearance);
  await pause(settling);
  for await (const frame of ask(question(state, state.view), signal)) {
    const mistake = frame.problems?.find((problem) => !problem.warning);
    if (mistake) await forborne;
    if (signal.aborted) return;
    if (frame.controls) showControls(frame.controls);
    if (frame.result) showResult(frame.result, frame);
    if (frame.result || frame.last) showProblems(frame.problems ?? []);
    if (mistake && !frame.result) showFailure(mistake.message);
  }
}

export function stop() {
  current.abort();
  showStopped();
}
