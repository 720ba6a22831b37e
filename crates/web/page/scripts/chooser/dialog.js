// The dialog in which a game, its options, its house rules and its seats are chosen.

import { Objection } from "../api.js";
import { byId, dialog } from "../dom.js";
import { switchTo } from "../games.js";
import { notifyUndoable, objectionLine, reporting } from "../notice.js";
import { editOwnRule } from "../own-rules/dialog.js";
import { otherVersionsOf, ownRules } from "../own-rules/library.js";
import { GIVEN, keep, kept } from "../store.js";
import { currentTable, sitDown } from "../table.js";
import { say } from "../words.js";
import { refreshWorkbench } from "../workbench.js";
import { checkCard, showCards, showEarlierGames } from "./cards.js";
import { showHouseRules, showOptions, showSeats } from "./form.js";
import { houseRulesFor, isOnTable, ownPathsOf, planFor, resolve, rulesWithLostCells } from "./plan.js";

/** @typedef {import("./plan.js").Plan} Plan */

const chooser = dialog("chooser");
const object = objectionLine("objection");

/** @type {Given | null} */
let given = null;
/** @type {Promise<Plan> | null} */
let planned = null;
/** @type {string[]} Of the last game that loaded. */
let lineage = [];
/** Counts the changes in the dialog, so that an answer about an older one is dropped. */
let version = 0;
/** Whether the rules have changed since the settings were last held against them. */
let isLenient = true;
/** Resolved while no finger or button is down. */
let released = Promise.resolve();

/** @returns {Record<string, GameSpec>} */
const ownGames = () => ({ ...(given && { [GIVEN]: given }), ...kept.games });

/**
 * A handler that gets the plan, and whose failure is shown in the dialog.
 * @template {unknown[]} Rest
 * @param {(plan: Plan, ...rest: Rest) => unknown} work
 */
function withPlan(work) {
  return (/** @type {Rest} */ ...rest) =>
    reporting(
      async () => (planned ? work(await planned, ...rest) : object(say("choose-game-first"))),
      object,
    )();
}

const setOption = withPlan((plan, /** @type {string} */ name, /** @type {string} */ value) => {
  plan.set[name] = value;
  return offer(plan);
});

const tick = withPlan((plan, /** @type {string} */ reference, /** @type {boolean} */ isOn) => {
  const dropped = [reference, ...(isOn ? otherVersionsOf(reference) : [])];
  plan.overlays = [
    ...plan.overlays.filter((other) => !dropped.includes(other)),
    ...(isOn ? [reference] : []),
  ];
  isLenient = true;
  return offer(plan);
});

const editRule = withPlan(async (plan, /** @type {string | null} */ path) => {
  const others = await resolve({ ...plan, overlays: plan.overlays.filter((other) => other !== path) }, true);
  if (others instanceof Objection) throw others;
  const { rules, set } = others.sitting;
  const changed = await editOwnRule({ rules, set }, path);
  if (!changed) return;
  await tick(changed, changed in ownRules());
  document.getElementById(`with-${changed}`)?.scrollIntoView({ block: "nearest" });
  await refreshWorkbench();
});

/**
 * Shows what the plan comes to. If it is refused, the form stays as it is, so that it can be put right.
 * @param {Plan} plan
 */
async function offer(plan) {
  const mine = ++version;
  chooser.ariaBusy = "true";
  const resolved = await resolve(plan, isLenient);
  // Even a refused plan needs its house rules listed, or the one that is to blame could not be unticked.
  const isFirst = byId("setup").dataset.shelf !== plan.shelf;
  const shown =
    resolved instanceof Objection && isFirst ? await resolve({ ...plan, overlays: [] }, true) : resolved;
  if (!(shown instanceof Objection)) lineage = shown.game.lineage;
  const entries = await houseRulesFor(plan, lineage);
  const cut = shown instanceof Objection ? [] : await rulesWithLostCells(shown.sitting);
  await released;
  if (mine !== version) return;

  chooser.ariaBusy = "false";
  object(resolved instanceof Objection ? resolved.message : "");
  const ownPaths = ownPathsOf(plan);
  const isOwn = (/** @type {HouseRuleEntry} */ { reference }) => ownPaths.includes(reference);
  showHouseRules("own-house-rules", entries.filter(isOwn), plan.overlays, tick, editRule);
  showHouseRules(
    "house-rules",
    entries.filter((it) => !isOwn(it)),
    plan.overlays,
    tick,
  );
  if (shown instanceof Objection) return;
  if (shown === resolved) [plan.set, isLenient] = [shown.game.set, false];
  byId("setup").dataset.shelf = plan.shelf;
  byId("setup").hidden = false;
  byId("chosen-title").textContent = shown.game.title;
  byId("chosen-about").textContent = shown.game.about;
  byId("chosen-edits").textContent = shown.edits === "none" ? "" : say(`edits-${shown.edits}`);
  const titles = entries.filter(({ reference }) => cut.includes(reference)).map(({ title }) => title);
  byId("lost-cells").textContent = titles.map((title) => say("cells-lost", { title })).join(" ");
  byId("forget-game").hidden = !(plan.shelf in kept.games) || plan.shelf === kept.sitting?.shelf;
  byId("reseat").hidden = !isOnTable(shown.sitting);
  showSeats(shown.game, plan.seats);
  showOptions(shown.game, setOption);
}

/**
 * @param {string} shelf
 * @param {boolean} leadsOn whether a narrow screen goes on from the games to the seats
 * @param {string} [overlay] one to tick
 */
async function select(shelf, leadsOn, overlay) {
  checkCard(shelf);
  if (byId("setup").dataset.shelf !== shelf || overlay) {
    [planned, isLenient] = [planFor(shelf, ownGames()[shelf]), true];
    await (overlay ? tick(overlay, true) : withPlan(offer)());
  }
  if (!leadsOn) return;
  chooser.dataset.step = "setup";
  byId("setup").scrollTop = 0;
}

async function showGames() {
  // A given game that is simply a shipped one is listed once.
  const omitted = given?.on_disk === false ? given.rules.game.replace(/\.yaml$/, "") : undefined;
  showEarlierGames((sitting) => switchTo(sitting));
  return showCards(ownGames(), omitted, select);
}

/**
 * With no game on the table it is a part of the page, so that the menu above it can be used.
 * @param {{games: string[], overlay: string}} [wanted] a house rule to tick, and the games that it fits
 */
export async function chooseGame(wanted) {
  planned = null;
  version += 1;
  delete byId("setup").dataset.shelf;
  byId("setup").hidden = byId("reseat").hidden = true;
  chooser.dataset.step = "games";
  object("");
  const shelves = await showGames();
  if (!chooser.open) chooser[currentTable() ? "showModal" : "show"]();
  const shelf = wanted?.games.find((game) => shelves.includes(game));
  if (shelf) await select(shelf, true, wanted?.overlay);
  else if (kept.sitting && !planned) await select(kept.sitting.shelf, false);
}

export async function translateChooser() {
  if (!chooser.open) return;
  await showGames();
  if (planned) await withPlan((plan) => (checkCard(plan.shelf), offer(plan)))();
}

/**
 * @param {Plan} plan
 */
async function start(plan) {
  const resolved = await resolve(plan, isLenient);
  if (resolved instanceof Objection) throw resolved;
  await switchTo(resolved.sitting);
}

/**
 * @param {Plan} plan
 */
async function forget({ shelf }) {
  const [game, edits] = [kept.games[shelf], kept.edits[shelf] ?? {}];
  delete kept.games[shelf];
  delete kept.edits[shelf];
  keep();
  notifyUndoable(say("game-forgotten"), () => {
    [kept.games[shelf], kept.edits[shelf]] = [game, edits];
    keep();
  });
  chooser.close();
}

/**
 * @param {Given | null} startup
 */
export function setUpChooser(startup) {
  given = startup;
  const onClick = (/** @type {(plan: Plan) => unknown} */ work) => () => withPlan(work)();
  byId("cancel").onclick = () => chooser.close();
  byId("to-games").onclick = () => (chooser.dataset.step = "games");
  byId("start").onclick = onClick(start);
  byId("forget-game").onclick = onClick(forget);
  byId("add-in-chooser").onclick = () => editRule(null);
  byId("reseat").onclick = reporting(async () => {
    if (kept.sitting && planned) await sitDown({ ...kept.sitting, seats: (await planned).seats });
    chooser.close();
  });
  byId("table").addEventListener("switch", () => chooser.close());
  // Rows that come or go move those below them, and a tap counts only if it ends where it began.
  chooser.onpointerdown = ({ target }) => {
    if (target instanceof Element && target.closest("select")) return;
    released = new Promise((done) => {
      for (const type of ["pointerup", "pointercancel"])
        addEventListener(type, () => setTimeout(done, 50), { once: true });
    });
  };
}
