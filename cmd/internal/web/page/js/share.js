// The share link of the result that is showing.

import { copy } from "./clipboard.js";
import { byId } from "./dom.js";
import { published } from "./engine.js";
import { currentResult } from "./results.js";
import { recall, store } from "./stored.js";

const dialog = byId("sharing", HTMLDialogElement);
const box = byId("share-link", HTMLTextAreaElement);
const site = byId("share-site", HTMLInputElement);
const note = byId("share-note", HTMLElement);
const here = location.origin + location.pathname;

/** Comment boxes often take no more characters than this. */
const longLink = 4000;

/** @returns {string} Where other people can open a link, if that is known. */
export function siteAddress() {
  return published ? here : site.validity.valid ? site.value.trim().replace(/#.*/, "") : "";
}

/** @param {() => void} onSite The copies of the result have the link in them, so they must be made again. */
export function startShare(onSite) {
  let fragment = "";
  const show = () => {
    box.value = fragment && (siteAddress() || here) + fragment;
    byId("share-copy", HTMLButtonElement).disabled = !fragment;
  };
  site.value = recall("site") ?? "";
  byId("share-where", HTMLElement).hidden = published;
  site.addEventListener("input", show);
  site.addEventListener("change", () => {
    store("site", siteAddress());
    onSite();
  });
  byId("share", HTMLElement).addEventListener("click", () => {
    const { link = "", noLink } = currentResult() ?? {};
    fragment = link;
    show();
    const long = `It has ${box.value.length.toLocaleString("en")} characters, and some forums cut a link that long. Try it once it is posted.`;
    note.textContent = noLink ? `There is no link: ${noLink}.` : box.value.length > longLink ? long : "";
    dialog.showModal();
  });
  box.addEventListener("focus", () => box.select());
  byId("share-copy", HTMLElement).addEventListener("click", async () => (note.textContent = await copy(box.value, "Copied.")));
}
