// Files that go to the user or come from them. The server writes none.

import { ask } from "./api.js";
import { make } from "./dom.js";
import { keep, kept, SAVED } from "./store.js";
import { choiceOf, lineOf, sitDown } from "./table.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function saveGame() {
  const { sitting } = kept;
  if (!sitting) return;
  const { name, text } = await ask("save", {
    ...choiceOf(sitting),
    ...lineOf(sitting),
    seats: sitting.seats,
  });
  download(name, text);
}

/**
 * @param {File} file
 */
export async function loadGame(file) {
  const saved = await ask("load", file);
  await sitDown({ ...saved, shelf: SAVED, original: saved.rules, resumed: null });
  kept.edits[SAVED] = {};
  keep();
}

export async function openRulebook() {
  if (!kept.sitting) return;
  // A browser lets a tab open only straight after the click.
  const tab = window.open("about:blank");
  try {
    const html = await ask("rulebook", choiceOf(kept.sitting));
    if (tab) tab.location.href = URL.createObjectURL(new Blob([html], { type: "text/html;charset=utf-8" }));
    else download("rulebook.html", html);
  } catch (error) {
    tab?.close();
    throw error;
  }
}
