// Asking the engine of "tohit serve".

/** @import { Frame } from "./types.js" */

const gone = "the workbench is not answering; if tohit serve has stopped, start it again. Your work is kept in this browser";

/**
 * @param {string} question
 * @param {AbortSignal} [signal] Cancels the work on the server too.
 * @returns {AsyncGenerator<Frame>}
 */
export async function* askServer(question, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("page/answer", { method: "POST", headers, body: question, signal });
    for await (const line of lines(response)) {
      if (signal?.aborted) return;
      /** @type {Frame} */
      const frame = JSON.parse(line);
      yield frame;
      if (frame.last) return;
    }
  } catch {
    // However the answer broke off, the cure is the same.
  }
  if (!signal?.aborted) yield { last: true, problems: [{ message: gone }] };
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const [first, ...rest] = chunk.value.split("\n");
    const pieces = [unfinished + first, ...rest];
    unfinished = pieces.pop() ?? "";
    yield* pieces;
  }
}
