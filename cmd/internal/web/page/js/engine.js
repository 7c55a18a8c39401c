// Asking the engine. It is the server's under "tohit serve", and on a published site it is WebAssembly, which the page names.

/** @import { Frame, Question } from "./types.js" */

import { askServer } from "./server.js";
import { askWorkers, loadProgram } from "./workers.js";

const program = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=engine]"));

export const published = program.content !== "";

/** @param {(share: number) => void} onProgress */
export async function startEngine(onProgress) {
  if (published) await loadProgram(new URL(program.content, location.href), Number(program.dataset.size), onProgress);
}

/**
 * Gives the frames of an answer as they come. Unless it is cancelled, the last says so, whatever goes wrong.
 * @param {Question} question
 * @param {{signal?: AbortSignal, plays?: boolean}} [how] A question that plays fights gets every core.
 * @returns {AsyncGenerator<Frame>}
 */
export function ask(question, { signal, plays = false } = {}) {
  return published ? askWorkers(JSON.stringify(question), plays, signal) : askServer(JSON.stringify(question), signal);
}

/**
 * For a question whose answer is one frame. A problem is thrown.
 * @param {Question} question
 * @returns {Promise<Frame>}
 */
export async function askOnce(question) {
  /** @type {Frame} */
  let last = {};
  for await (const frame of ask(question)) last = frame;
  if (last.problems?.[0]) throw new Error(last.problems[0].message);
  return last;
}
