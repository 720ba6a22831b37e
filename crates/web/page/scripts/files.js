// Files that go to the user or come from them. The server writes none.

import { ask } from "./api.js";
import { chooseGame } from "./chooser/dialog.js";
import { download } from "./dom.js";
import { draftOf } from "./drafts.js";
import { importGame } from "./games.js";
import { notify, withdraw } from "./notice.js";
import { addOwnRule } from "./own-rules/library.js";
import { playBy, showOwnRules } from "./own-rules/at-table.js";
import { kept } from "./store.js";
import { currentTable, lineOf, specOf } from "./table.js";
import { say } from "./words.js";
import { replaceFile } from "./workbench.js";

/** That of the largest saved game. */
const FILE_BYTES = 8 << 20;

export async function saveGame() {
  const { sitting } = kept;
  if (!sitting) return;
  const { name, text } = await ask("save", { ...lineOf(sitting), seats: sitting.seats });
  download(name, text);
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(say("unreadable-file")));
    reader.readAsDataURL(file);
  });
}

/**
 * Takes a saved game, a game, a house rule, or one of the files of the game on the table.
 * @param {File} file
 */
export async function loadFile(file) {
  if (file.size > FILE_BYTES) throw new Error(say("file-too-large"));
  const beside = kept.sitting && draftOf(kept.sitting);
  const loaded = await ask("load", { name: file.name, base64: await base64Of(file), beside });
  if (loaded.sort === "game") return importGame(loaded, say("file-opened"));
  if (loaded.sort === "edit") return replaceFile(loaded.name, loaded.text);

  const path = addOwnRule(
    loaded.name,
    loaded.text,
    kept.sitting?.own?.includes(loaded.name) ? [] : Object.keys(beside?.files ?? {}),
  );
  const lineage = currentTable()?.game.lineage;
  const fits = lineage && (loaded.games.length === 0 || loaded.games.some((game) => lineage.includes(game)));
  const remedy = fits
    ? { label: say("play-by-it"), run: () => playBy(path) }
    : { label: say("play-by-it"), run: () => chooseGame({ games: loaded.games, overlay: path }) };
  withdraw("undoable");
  notify("loaded", say("rule-loaded", { title: loaded.title }), remedy);
  await showOwnRules();
}

export async function openRulebook() {
  if (!kept.sitting) return;
  // A browser lets a tab open only straight after the click.
  const tab = window.open("about:blank");
  try {
    const html = await ask("rulebook", specOf(kept.sitting));
    if (tab) tab.location.href = URL.createObjectURL(new Blob([html], { type: "text/html;charset=utf-8" }));
    else download("rulebook.html", html);
  } catch (error) {
    tab?.close();
    throw error;
  }
}
