// Downloading the file and the report.

/** @import { State } from "./types.js" */

import { byId, make } from "./dom.js";
import { ask } from "./engine.js";
import { question } from "./question.js";
import { toast } from "./toast.js";

/** @param {State} state */
export function startDownloads(state) {
  for (const what of ["file", "report"]) {
    const button = byId(`save-${what}`, HTMLButtonElement);
    button.addEventListener("click", async () => {
      if (button.ariaDisabled === "true") return;
      button.ariaDisabled = "true"; // A button that is really disabled loses the focus.
      await download(state, what);
      button.ariaDisabled = "false";
    });
  }
}

/**
 * @param {State} state
 * @param {string} what
 */
async function download(state, what) {
  for await (const { download: file, problems, done = 0, total, last } of ask(question(state, what), { plays: what === "report" })) {
    if (file) {
      const all = { [file.name]: file.text, ...file.others };
      for (const [name, text] of Object.entries(all)) save(name, text);
      toast(`Downloaded ${Object.keys(all).join(" and ")}. ${file.note}`);
    } else if (last) {
      toast(`There is no ${what} to download: ${problems?.[0]?.message}.`);
    } else if (total) {
      toast(`Playing the report's fights: ${Math.floor((100 * done) / total)}%`);
    }
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
