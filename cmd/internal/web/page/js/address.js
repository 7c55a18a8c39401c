// The state in the address, after the #, which a browser keeps to itself. Edited text is deflated.

/** @import { State } from "./types.js" */

import { pause } from "./pause.js";

/** Milliseconds between writes. Browsers ignore or refuse more than about ten a second. */
const gap = 120;

/** No text that the server accepts is longer, in bytes. */
const largestText = 1 << 20;

/** Writes are taken in turn, since packing a text takes a moment. */
let writing = Promise.resolve();
let latest = { how: "", outdated: false };

/**
 * @param {string} file
 * @param {string} view
 * @returns {State}
 */
export function freshState(file, view) {
  return { file, view, text: null, set: new Map(), vary: new Map(), fields: new Map() };
}

/** @returns {Promise<{state: State, damaged: boolean}>} The state, and whether its text was lost. */
export async function readAddress() {
  const params = new URLSearchParams(location.hash.slice(1));
  const state = freshState("", "");
  let damaged = false;
  for (const [name, value] of params) {
    if (name === "file" || name === "view") {
      state[name] = value;
    } else if (name === "set" || name === "vary") {
      const [key = "", ...rest] = value.split("=");
      state[name].set(key, rest.join("="));
    } else if (name === "text") {
      state.text = await unpack(value).catch(() => null);
      damaged = state.text === null;
    } else {
      state.fields.set(name, value);
    }
  }
  return { state, damaged };
}

/**
 * @param {State} state
 * @param {"pushState" | "replaceState"} how Pushing leaves the earlier state for the Back button.
 * @returns {Promise<void>}
 */
export function writeAddress(state, how) {
  const { file, view, text } = state;
  const params = new URLSearchParams([
    ["file", file],
    ["view", view],
    ...pairs(state.set).map((pair) => ["set", pair]),
    ...pairs(state.vary).map((pair) => ["vary", pair]),
    ...state.fields,
  ]);
  latest.outdated = latest.how === "replaceState" && how === "replaceState";
  const write = (latest = { how, outdated: false });
  const written = writing.then(async () => {
    if (write.outdated) return;
    if (text !== null) params.set("text", await pack(text));
    history[how](null, "", `#${params}`);
  });
  const rest = () => (write.outdated ? undefined : pause(gap));
  writing = written.then(rest, rest); // The caller hears of a failure.
  return written;
}

/**
 * @param {Map<string, string>} settings
 * @returns {string[]} Each as KEY=VALUE.
 */
export function pairs(settings) {
  return [...settings].map(([key, value]) => `${key}=${value}`);
}

/** @param {string} text */
async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, out) {
      if ((size += chunk.length) > largestText) throw new RangeError("the text is too long");
      out.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).text();
}
