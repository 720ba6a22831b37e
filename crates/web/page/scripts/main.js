// Starts the page.

import { ask } from "./api.js";
import { followDisk } from "./disk.js";
import { byId } from "./dom.js";
import { loadGame, openRulebook, saveGame } from "./files.js";
import { chooseGame } from "./new-game.js";
import { notify, reporting, withdraw } from "./notice.js";
import { setUpTabs } from "./panels.js";
import { GIVEN, keep, kept, restore, storage, watchOtherTabs } from "./store.js";
import { setUpTable, sitDown } from "./table.js";
import { say, translatePage } from "./words.js";
import { refreshWorkbench, setUpWorkbench } from "./workbench.js";

/**
 * @param {Given | null} given
 */
function setUpMenu(given) {
  const file = /** @type {HTMLInputElement} */ (byId("saved-file"));
  byId("new").onclick = reporting(() => chooseGame(given));
  byId("save").onclick = reporting(saveGame);
  byId("print").onclick = reporting(openRulebook);
  byId("load").onclick = () => file.click();
  file.onchange = reporting(async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    await loadGame(chosen).finally(() => (file.value = ""));
    withdraw("error");
    await refreshWorkbench();
  });
  byId("language").onclick = reporting(async () => {
    kept.lang = kept.lang === "en" ? "sk" : "en";
    keep();
    translatePage();
    await sitDown();
    await refreshWorkbench();
  });
}

async function start() {
  storage.onFailure = () => notify("storage", say("noStorage"));
  const given = await ask("given");
  restore(given?.identity ?? "");
  watchOtherTabs(() =>
    notify("tab", say("otherTab"), { label: say("catchUp"), run: () => location.reload() }),
  );
  translatePage();
  setUpMenu(given);
  setUpTabs();
  setUpTable();
  setUpWorkbench();
  if (!kept.sitting && given) {
    const { rules, set } = given;
    kept.sitting = {
      shelf: GIVEN,
      original: rules,
      rules,
      set,
      seats: {},
      from: null,
      actions: [],
      resumed: null,
    };
  }
  await reporting(() => (kept.sitting ? sitDown().then(refreshWorkbench) : chooseGame(given)))();
  await followDisk(given);
}

reporting(start)();
