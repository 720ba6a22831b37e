// The own house rules of the game in progress. One that is added or changed holds from the next move.

import { ask } from "../api.js";
import { houseRuleText } from "../chooser/form.js";
import { byId, make } from "../dom.js";
import { withoutOverlay, withOverlay } from "../drafts.js";
import { reporting } from "../notice.js";
import { keep, kept } from "../store.js";
import { currentTable } from "../table.js";
import { say } from "../words.js";
import { refreshWorkbench } from "../workbench.js";
import { editOwnRule } from "./dialog.js";
import { otherVersionsOf, ownRules } from "./library.js";

/**
 * @param {string} path
 * @param {boolean} [isOn]
 */
export async function playBy(path, isOn = true) {
  const [{ sitting }, text] = [kept, ownRules()[path]];
  if (!sitting) return;
  const isUsed = isOn && text !== undefined;
  const replaced = isUsed ? otherVersionsOf(path).filter((other) => sitting.own?.includes(other)) : [];
  const others = (sitting.own ?? []).filter((other) => other !== path && !replaced.includes(other));
  const rest = replaced.reduce(withoutOverlay, sitting.original);
  sitting.original = isUsed ? withOverlay(rest, path, text) : withoutOverlay(rest, path);
  sitting.own = isUsed ? [...others, path] : others;
  keep();
  await refreshWorkbench();
  await showOwnRules();
}

/**
 * @param {string | null} path none for a new rule
 */
async function edit(path) {
  if (!kept.sitting) return;
  const { rules, set } = kept.sitting;
  const changed = await editOwnRule({ rules: path ? withoutOverlay(rules, path) : rules, set }, path);
  if (!changed) return;
  await playBy(changed);
  byId("turn").scrollIntoView({ block: "nearest" });
}

export async function showOwnRules() {
  const [table, files] = [currentTable(), ownRules()];
  if (!table) return;
  const rules = { game: "", overlays: Object.keys(files), files };
  const entries = await ask("house_rules", { rules, lineage: table.game.lineage });
  const rows = entries
    .filter(({ reference }) => reference in files)
    .map((entry) => {
      const { reference } = entry;
      const tick = make("input", {
        type: "checkbox",
        checked: kept.sitting?.own?.includes(reference) ?? false,
      });
      tick.onchange = reporting(() => playBy(reference, tick.checked));
      const editing = make("button", { onclick: reporting(() => edit(reference)) }, say("edit"));
      return make(
        "div",
        { className: "row" },
        make("label", {}, tick, make("span", { className: "text" }, ...houseRuleText(entry))),
        editing,
      );
    });
  const focused = [...byId("own-in-play").querySelectorAll("input")].findIndex(
    (it) => it === document.activeElement,
  );
  byId("own-in-play").replaceChildren(...rows);
  rows[focused]?.querySelector("input")?.focus();
}

export function setUpOwnRules() {
  byId("add-at-table").onclick = reporting(() => edit(null));
  byId("table").addEventListener("lay", reporting(showOwnRules));
  byId("chooser").addEventListener("close", reporting(showOwnRules));
}
