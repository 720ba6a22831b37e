// Starts the page.

import { ask } from "./api.js";
import { chooseGame, setUpChooser, translateChooser } from "./chooser/dialog.js";
import { followDisk } from "./disk.js";
import { byId, input } from "./dom.js";
import { hasEmbeddedEngine } from "./engine/workers.js";
import { loadFile, openRulebook, saveGame } from "./files.js";
import { openAddress, setUpLinks, showLinks } from "./links.js";
import { notify, reporting, withdraw } from "./notice.js";
import { setUpOwnRules } from "./own-rules/at-table.js";
import { setUpTabs } from "./panels.js";
import { GIVEN, isBehind, keep, kept, openStore, restore, storage } from "./store.js";
import { currentTable, setUpTable, sitDown } from "./table.js";
import { loadWords, say, translatePage } from "./words.js";
import { refreshWorkbench, setUpWorkbench } from "./workbench.js";

/**
 * A tab that is behind can still be read, but nothing in it can be played or edited.
 * @param {boolean} isLocked
 */
function lock(isLocked) {
  for (const id of ["table", "workbench", "own-rules"]) byId(id).inert = isLocked;
  if (!isLocked) return withdraw("tab");
  const remedy = { label: say("catch-up"), run: catchUp };
  if (!document.getElementById("notice-tab")) notify("tab", say("other-tab"), remedy, null);
}

async function showKept() {
  translatePage();
  await sitDown();
  await refreshWorkbench();
}

async function catchUp() {
  restore();
  lock(false);
  await showKept();
}

/**
 * A handler that begins from the newest work, in whichever tab it was done.
 * @param {() => unknown} work
 */
function upToDate(work) {
  return reporting(async () => {
    if (isBehind()) await catchUp();
    await work();
  });
}

/**
 * @param {string} lang
 */
async function switchLanguage(lang) {
  kept.lang = lang;
  keep();
  byId("notices").replaceChildren();
  lock(isBehind());
  await showKept();
  await translateChooser();
}

function setUpMenu() {
  const file = input("saved-file");
  byId("new").onclick = upToDate(() => chooseGame());
  byId("save").onclick = upToDate(saveGame);
  byId("share").onclick = upToDate(() => showLinks(true));
  byId("have-link").onclick = upToDate(() => showLinks(false));
  byId("print").onclick = reporting(openRulebook);
  byId("load").onclick = () => file.click();
  file.onchange = upToDate(async () => {
    const chosen = file.files?.[0];
    withdraw("error");
    if (chosen) await loadFile(chosen).finally(() => (file.value = ""));
  });
  byId("language").onclick = reporting(() => switchLanguage(kept.lang === "sk" ? "en" : "sk"));
  byId("text-language").onchange = reporting(() => switchLanguage(input("text-language").value));
  addEventListener("hashchange", upToDate(openAddress));
}

/** Only the `index.html` of the site names a service worker. */
function keepForOffline() {
  const script = document.querySelector('link[rel="serviceworker"]')?.getAttribute("href");
  // A browser may refuse, as in a private window, and the page then needs the network.
  if (script && location.protocol !== "file:") navigator.serviceWorker?.register(script).catch(() => {});
}

async function start() {
  await loadWords();
  translatePage();
  const given = hasEmbeddedEngine ? null : await ask("given", null);
  storage.onFailure = () => notify("storage", say("no-storage"));
  storage.onBehind = () => lock(true);
  openStore(given?.identity ?? "");
  translatePage();
  setUpMenu();
  setUpTabs();
  setUpTable();
  setUpWorkbench();
  setUpChooser(given);
  setUpOwnRules();
  setUpLinks();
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
  await reporting(showKept)();
  await reporting(openAddress)();
  if (!currentTable()) await chooseGame();
  byId("welcome").dataset.say = "welcome";
  translatePage();
  keepForOffline();
  if (given?.on_disk) await followDisk(given);
}

reporting(start)();
