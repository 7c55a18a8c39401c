// The state in the address, after the #, which a browser keeps to itself. Edited text is deflated.

/** @import { State } from "./types.js" */

import { fromBase64, toBase64 } from "./kept.js";
import { pause } from "./pause.js";

/** Milliseconds between writes. Browsers ignore or refuse more than about ten a second. */
const gap = 120;

/** No text that the engine accepts is longer, in bytes. */
const largestText = 1 << 20;

/** Marks the entries of the history that this page wrote. */
const visited = "visited";

/** Writes are taken in turn, since packing a text takes a moment. */
let writing = Promise.resolve();
let latest = { how: "", outdated: false };
/** Counts Back and Forward, after which a write that is still waiting would land on the wrong entry. */
let moves = 0;
window.addEventListener("popstate", () => moves++);

/**
 * @param {string} file
 * @param {string} view
 * @returns {State}
 */
export function freshState(file, view) {
  return { file, link: "", view, text: null, base: "", set: new Map(), vary: new Map(), fields: new Map() };
}

/** @returns {boolean} Whether the address came by Back, Forward or reloading, and not from a bookmark or a link. */
export function isRevisit() {
  return history.state === visited;
}

/** Mends what forums and mail programs do to a link. One that is cut before its contents is still known for a link. */
function readFragment() {
  const fragment = location.hash.slice(1).replace(/^link%3D/i, "link=");
  const params = new URLSearchParams(/^l(i(n(k=?)?)?)?$/.test(fragment) ? "link=cut" : fragment);
  if (params.has("link")) params.set("link", params.get("link")?.replace(/\s/g, "") || "cut");
  return params;
}

/** @returns {Promise<{state: State, damaged: boolean}>} The state, and whether its text was lost. */
export async function readAddress() {
  const params = readFragment();
  const state = freshState("", "");
  let damaged = false;
  for (const [name, value] of params) {
    if (name === "file" || name === "link" || name === "view" || name === "base") {
      state[name] = value;
    } else if (name === "set" || name === "vary") {
      state[name].set(...unpair(value));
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
  const { file, link, view, text, base } = state;
  const params = new URLSearchParams([
    link ? ["link", link] : ["file", file],
    ["view", view],
    ...pairs(state.set).map((pair) => ["set", pair]),
    ...pairs(state.vary).map((pair) => ["vary", pair]),
    ...state.fields,
    ...(text === null ? [] : [["base", base]]),
  ]);
  latest.outdated = latest.how === "replaceState" && how === "replaceState";
  const write = (latest = { how, outdated: false });
  const movesThen = moves;
  const written = writing.then(async () => {
    if (write.outdated) return;
    if (text !== null) params.set("text", await pack(text));
    if (moves !== movesThen) return;
    history[how](visited, "", `#${params}`);
  });
  const rest = () => (write.outdated ? undefined : pause(gap));
  writing = written.then(rest, rest); // The caller hears of a failure.
  return written;
}

/**
 * @param {Map<string, string>} settings
 * @returns {string[]} Each as KEY=VALUE. A key alone compares all that it can be.
 */
export function pairs(settings) {
  return [...settings].map(([key, value]) => (value === "" ? key : `${key}=${value}`));
}

/**
 * @param {string} pair
 * @returns {[string, string]}
 */
export function unpair(pair) {
  const [key = "", ...rest] = pair.split("=");
  return [key, rest.join("=")];
}

/** @param {string} text */
async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
async function unpack(packed) {
  const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, out) {
      if ((size += chunk.length) > largestText) throw new RangeError("the text is too long");
      out.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).text();
}
