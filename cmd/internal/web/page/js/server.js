// Talking to the server.

/** @import { Frame, Listing } from "./types.js" */

const gone = "the workbench is not answering; if tohit serve has stopped, start it again. Your work is safe in this page's address";

/**
 * @param {string} path
 * @returns {Promise<any>}
 */
async function get(path) {
  const response = await fetch(path).catch(() => {
    throw new Error(gone);
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.problems[0].message);
  return body;
}

/** @returns {Promise<Listing>} */
export async function listFiles() {
  return await get("/page/files");
}

/**
 * @param {string} name
 * @returns {Promise<string>}
 */
export async function readFile(name) {
  return (await get(`/page/file?${new URLSearchParams({ name })}`)).text;
}

/**
 * Gives the frames of an answer as they come. Unless it is cancelled, the last says so, even if the server has gone.
 * @param {object} question
 * @param {AbortSignal} [signal] Cancels the work on the server too.
 * @returns {AsyncGenerator<Frame>}
 */
export async function* ask(question, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/page/answer", { method: "POST", headers, body: JSON.stringify(question), signal });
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
