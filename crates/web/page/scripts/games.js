// Changing the game on the table. The one that leaves it is kept, and can be played on.

import { ask } from "./api.js";
import { byId } from "./dom.js";
import { areSame, hasEdits, withoutOverlay, withOverlay } from "./drafts.js";
import { notify, withdraw } from "./notice.js";
import { addOwnRule } from "./own-rules/library.js";
import { keep, kept } from "./store.js";
import { currentTable, sitDown } from "./table.js";
import { say } from "./words.js";
import { refreshWorkbench } from "./workbench.js";

/** So many earlier games are kept. Each holds its rules, and a browser keeps only a few megabytes. */
const EARLIER_GAMES = 10;

/**
 * @param {Sitting} next
 * @param {string} [news] what to tell the user, who has not chosen this game in the dialog
 */
export async function switchTo(next, news) {
  const [sitting, table] = [kept.sitting, currentTable()];
  const isUnderWay =
    table?.view.to_act !== null && (Boolean(sitting?.actions.length) || Boolean(sitting?.from));
  const title = table?.game.title ?? sitting?.rules.game ?? "";
  await sitDown(next);
  byId("table").dispatchEvent(new Event("switch"));
  kept.earlier = kept.earlier.filter((it) => it.sitting !== next);
  withdraw("switch");
  if (sitting && (isUnderWay || news)) {
    kept.earlier = [{ sitting, title, time: Date.now() }, ...kept.earlier].slice(0, EARLIER_GAMES);
    const remedy = { label: say("back-to-earlier"), run: () => switchTo(sitting) };
    notify("switch", `${news ?? ""} ${say("earlier-kept")}`.trim(), remedy);
  }
  keep();
  await refreshWorkbench();
}

/**
 * Puts a game from a file or a link on the table. It changes nothing that the user already has.
 * @param {ImportedGame} imported
 * @param {string} news
 */
export async function importGame({ rules: written, set, seats, from, actions, shipped, own_overlays }, news) {
  const paths = Object.keys(own_overlays);
  const bare = paths.reduce(withoutOverlay, written);
  await ask("replay", { rules: written, set, from, actions });

  const own = paths.map((path) =>
    addOwnRule(own_overlays[path], written.files[path], Object.keys(bare.files)),
  );
  const renamed = own.reduce((all, path, index) => withOverlay(all, path, written.files[paths[index]]), bare);
  const rules = { ...renamed, overlays: written.overlays.map((path) => own[paths.indexOf(path)] ?? path) };
  const shelf = shipped && !hasEdits(shipped) ? shipped : ownShelf({ rules: bare, set });
  await switchTo({ shelf, original: rules, own, rules, set, seats, from, actions, resumed: null }, news);
}

/**
 * @param {GameSpec} game
 */
function ownShelf(game) {
  const isFree = (/** @type {string} */ shelf) =>
    !hasEdits(shelf) && (!kept.games[shelf] || areSame(kept.games[shelf].rules, game.rules));
  let shelf = Object.keys(kept.games).find(isFree);
  for (let number = 1; !shelf; number++) shelf = [`:own/${number}`].find(isFree);
  kept.games[shelf] = game;
  return shelf;
}
