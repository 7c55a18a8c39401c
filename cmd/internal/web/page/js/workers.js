// Asking the WebAssembly engine, of which each worker has its own copy. ../../worker/main.go has the other half.
//
// To play fights on every core, a team of workers is given the same question. Each plays its share of the fights, and
// their sums are passed round from here, so all come to the same totals. Only the first writes the answer.

/** @import { Frame } from "./types.js" */

import { pause } from "./pause.js";

/** Each worker has its own memory, so there is a most. */
const cores = Math.min(navigator.hardwareConcurrency || 1, 16);
/** Milliseconds for a worker to heed a cancel, which it hears only between rounds of fights, before it is replaced. */
const grace = 150;

const broken = "the engine stopped, perhaps for want of memory; ask for less, or close some other tabs";

/** @type {{module: WebAssembly.Module, runtime: string}} */
let program;
/** @type {Worker[]} */
const idle = [];
/** @type {Promise<unknown>} Settles once the workers of the last question to end are idle or gone. */
let returning = Promise.resolve();

/**
 * The file is unpacked here, since a static host cannot be relied on to compress it.
 * @param {URL} address
 * @param {number} size
 * @param {(share: number) => void} onProgress
 */
export async function loadProgram(address, size, onProgress) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address.pathname} is missing`);
  let loaded = 0;
  const counted = new TransformStream({
    transform(chunk, out) {
      onProgress((loaded += chunk.length) / size);
      out.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  program = { module, runtime: new URL("wasm_exec.js", address).href };
  while (idle.length < cores) idle.push(startWorker());
}

function startWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(program);
  return worker;
}

/**
 * @param {string} question
 * @param {boolean} plays
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Frame>}
 */
export async function* askWorkers(question, plays, signal) {
  await returning;
  if (signal?.aborted) return;
  const team = Array.from({ length: plays ? cores : 1 }, () => idle.shift() ?? startWorker());
  /** @type {Frame[]} */
  const frames = [];
  let wake = () => {};
  const ended = startTeam(team, question, (frame) => {
    frames.push(frame);
    wake();
  });
  let dismissed = false;
  const dismiss = () => {
    if (!dismissed) returning = Promise.all(team.map((worker, member) => release(worker, ended[member])));
    dismissed = true;
    wake();
  };
  signal?.addEventListener("abort", dismiss);
  try {
    while (!dismissed) {
      const frame = frames.shift();
      if (frame) yield frame;
      else await new Promise((resolve) => (wake = () => resolve(null)));
      if (frame?.last) return;
    }
  } finally {
    dismiss();
  }
}

/**
 * @param {Worker[]} team
 * @param {string} question
 * @param {(frame: Frame) => void} onFrame
 * @returns {Promise<boolean>[]} For each member, when it has ended, whether it can be used again.
 */
function startTeam(team, question, onFrame) {
  /** @type {Uint8Array[]} */
  let sums = [];
  let waiting = 0;
  let finished = 0;
  const fail = () => onFrame({ last: true, problems: [{ message: broken }] });
  return team.map((worker, member) => new Promise((resolve) => {
    worker.onerror = () => {
      fail();
      resolve(false);
    };
    worker.onmessage = ({ data }) => {
      if (data.frame) onFrame(JSON.parse(data.frame));
      if (data.sums) {
        sums[member] = data.sums;
        waiting++;
      }
      if (data.ended) {
        finished++;
        resolve(true);
      }
      if (waiting === team.length) {
        for (const each of team) each.postMessage({ sums });
        [sums, waiting] = [[], 0];
      } else if (waiting > 0 && finished > 0) {
        fail(); // The rest would wait for ever.
      }
    };
    worker.postMessage({ question, member, size: team.length });
  }));
}

/**
 * @param {Worker} worker
 * @param {Promise<boolean> | undefined} ended
 */
async function release(worker, ended) {
  worker.postMessage({ cancel: true });
  if (await Promise.race([ended, pause(grace)])) {
    worker.onmessage = worker.onerror = null;
    idle.unshift(worker);
  } else {
    worker.terminate();
  }
}
