// The workbench. There is one state (types.js), which file.js holds. The editor, the controls and the views change it and
// call changed(), which saves the draft, writes the address and asks the engine again. This file joins them up.

import { isStale, stop } from "./asking.js";
import { startCompletion } from "./completion.js";
import { startControls } from "./controls.js";
import { byId } from "./dom.js";
import { startDownloads } from "./downloads.js";
import { onDraftSaved, startDrafts } from "./drafts.js";
import { focusEditor, startEditor } from "./editor.js";
import { askOnce, published, startEngine } from "./engine.js";
import { changed, discard, edit, followDraft, isUnsaved, keepEdits, openAddress, pick, reread, state, undo } from "./file.js";
import { reloadKept } from "./kept.js";
import { startOpening } from "./opening.js";
import { startPanes } from "./panes.js";
import { pause } from "./pause.js";
import { refreshListing, showPicked, startPicker } from "./picker.js";
import { showLoading, startResults } from "./results.js";
import { startShare } from "./share.js";
import { startViews } from "./views.js";

/** Milliseconds between looks at the files that the answer read. */
const watchGap = 700;

/** @param {string} [rules] */
async function filesChanged(rules) {
  await refreshListing();
  return rules ? pick(rules) : reread(true);
}

/** Takes in what other programs and tabs did while the user was away. */
async function catchUp() {
  const [stale, keptChanged] = await Promise.all([isStale(), reloadKept()]);
  await refreshListing();
  showPicked(state);
  await reread(stale || keptChanged);
}

/** The file may be saved from a window beside this one, so it is not enough to look when the page gets the focus. */
async function watchFiles() {
  for (;;) {
    await pause(watchGap);
    if (!document.hidden) await reread(await isStale());
  }
}

function startButtons() {
  const actions = {
    revert: () => discard({ text: null }),
    "take-saved": () => discard({ text: null }),
    "keep-edits": keepEdits,
    "undo-edits": () => undo("edits"),
    reset: () => discard({ set: new Map(), vary: new Map() }),
    "undo-settings": () => undo("settings"),
    stop,
    again: () => changed(),
  };
  for (const [id, act] of Object.entries(actions)) {
    const button = byId(id, HTMLElement);
    button.addEventListener("click", () => {
      act();
      // A button that hides itself passes the focus on.
      if (button.offsetParent === null && button.closest(".rules")) focusEditor();
      else if (button.offsetParent === null) [...(button.closest("header")?.querySelectorAll("button") ?? [])].find(({ hidden }) => !hidden)?.focus();
    });
  }
}

async function start() {
  await Promise.all([startEngine(showLoading), reloadKept()]);
  const [{ layout }, listing] = [await askOnce({ ask: "layout" }), await refreshListing()];
  startDrafts(listing.folderId);
  startCompletion(layout?.outline ?? {});
  startEditor(edit);
  startControls(state, (how) => (how === "reset" ? discard({}) : changed()));
  startViews(state, layout?.views ?? [], () => changed());
  startPicker(pick);
  startOpening(state, filesChanged);
  startDownloads(state);
  startShare(() => changed());
  startResults();
  startButtons();
  window.addEventListener("popstate", openAddress);
  await openAddress();
  for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
  window.addEventListener("focus", catchUp);
  window.addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
  onDraftSaved(followDraft);
  if (!published) watchFiles();
}

byId("unstarted", HTMLElement).remove();
startPanes();
await start().catch((error) => {
  byId("loading", HTMLElement).textContent = `The workbench could not start (${error.message}). Check your connection, and reload the page.`;
  byId("status", HTMLElement).textContent = "Not started";
  byId("progress", HTMLElement).hidden = true;
});
