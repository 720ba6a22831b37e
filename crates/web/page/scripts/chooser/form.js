// The seats, options and house rules of the dialog. A row is kept for as long as it is the same, since a tap on a
// row that is replaced under the finger would be lost.

import { byId, drawn, make } from "../dom.js";
import { kept } from "../store.js";
import { say } from "../words.js";

const SEATS = ["person", "random", "quick", "easy", "normal", "strong"];
const PACES = /** @type {const} */ (["slow", "normal", "fast"]);

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/**
 * @param {HTMLElement} row
 */
function controlOf(row) {
  return /** @type {Control} */ (row.querySelector("input, select"));
}

/**
 * @param {string} id
 * @param {HTMLElement[]} rows
 */
function showRows(id, rows) {
  const [list, old] = [byId(id), /** @type {HTMLElement[]} */ ([...byId(id).children])];
  const shown = rows.map((row) => {
    const same = old.find((other) => other.isEqualNode(row));
    if (!same) return row;
    const [control, wanted] = [controlOf(same), controlOf(row)];
    control.oninput = wanted.oninput;
    if ("checked" in wanted) Object.assign(control, { checked: wanted.checked });
    if (control !== document.activeElement) control.value = wanted.value;
    return same;
  });
  for (const row of old) if (!shown.includes(row)) row.remove();
  shown.forEach((row, index) => list.children[index] !== row && list.insertBefore(row, list.children[index]));
  list.closest("fieldset.optional")?.toggleAttribute("hidden", rows.length === 0);
}

/**
 * @param {Control} control
 * @param {(value: string) => unknown} onChoice
 * @param {...(Node | string)} text
 */
function row(control, onChoice, ...text) {
  // The event comes from whichever equal row is on the page.
  control.oninput = ({ target }) => {
    const used = /** @type {HTMLInputElement} */ (target);
    onChoice(used.type === "checkbox" ? String(used.checked) : used.value);
  };
  return make(
    "div",
    { className: "row" },
    make("label", {}, make("span", { className: "text" }, ...text), control),
  );
}

/**
 * @param {string} id
 * @param {Choice[]} choices
 * @param {string} chosen
 */
function menu(id, choices, chosen) {
  const items = choices.map(({ value, label }) => new Option(label, value, false, value === chosen));
  return make("select", { id }, ...items);
}

/**
 * @param {Game} game
 * @param {Texts} seats changed in place
 */
export function showSeats({ players }, seats) {
  const choices = SEATS.map((value) => ({ value, label: say(`seat-${value}`) }));
  const rows = players.map(({ name, label, badges }) => {
    const choose = (/** @type {string} */ value) => (seats[name] = value);
    return row(
      menu(`seat-${name}`, choices, seats[name] ?? "person"),
      choose,
      drawn(badges, "badges"),
      ` ${label}`,
    );
  });
  const paces = PACES.map((value) => ({ value, label: say(`pace-${value}`) }));
  const choosePace = (/** @type {string} */ value) =>
    (kept.pace = PACES.find((it) => it === value) ?? "normal");
  showRows("seats", [...rows, row(menu("pace", paces, kept.pace), choosePace, say("pace"))]);
}

/**
 * @param {Game} game
 * @param {(name: string, value: string) => unknown} onChoice
 */
export function showOptions({ options }, onChoice) {
  const rows = options.map(({ name, text, value, is_switch, listed, range }) => {
    const [id, choose] = [`option-${name}`, (/** @type {string} */ chosen) => onChoice(name, chosen)];
    if (is_switch)
      return row(make("input", { id, type: "checkbox", checked: value === "true" }), choose, text);
    if (!range) return row(menu(id, listed, value), choose, text);
    const [min, max] = range.map(String);
    return row(make("input", { id, type: "number", min, max, value }), choose, text);
  });
  showRows("options", rows);
}

/**
 * @param {HouseRuleEntry} entry
 */
export function houseRuleText({ title, about }) {
  return [title, make("small", {}, about.replace(/\.$/, "") === title ? "" : about)];
}

/**
 * @param {string} id
 * @param {HouseRuleEntry[]} entries
 * @param {string[]} ticked
 * @param {(reference: string, isOn: boolean) => unknown} onChoice
 * @param {(reference: string) => unknown} [onEdit]
 */
export function showHouseRules(id, entries, ticked, onChoice, onEdit) {
  const rows = entries.map((entry) => {
    const { reference } = entry;
    const tick = make("input", {
      id: `with-${reference}`,
      type: "checkbox",
      checked: ticked.includes(reference),
    });
    const line = row(tick, (value) => onChoice(reference, value === "true"), ...houseRuleText(entry));
    if (onEdit) line.append(make("button", { onclick: () => onEdit(reference) }, say("edit")));
    return line;
  });
  showRows(id, rows);
}
