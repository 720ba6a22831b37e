// The dialog in which a game, its options, its house rules and its seats are chosen.

import { ask } from "./api.js";
import { button, byId, drawn, make } from "./dom.js";
import { messageOf, reporting } from "./notice.js";
import { GIVEN, kept, SAVED } from "./store.js";
import { sitDown } from "./table.js";
import { say } from "./words.js";
import { refreshWorkbench } from "./workbench.js";

/** @type {import("./words.js").Word[]} */
const SEATS = ["person", "random", "quick", "easy", "normal", "strong"];
/** @type {Kept["pace"][]} */
const PACES = ["slow", "normal", "fast"];

const dialog = /** @type {HTMLDialogElement} */ (byId("chooser"));

/**
 * @typedef {Choice & {shelf: string, original: Rules, seats: Texts}} Plan
 */

/**
 * The game on the table is offered as it is being played, edits and all.
 * @param {string} shelf
 * @param {Given | null} given
 * @returns {Plan}
 */
function planFor(shelf, given) {
  if (kept.sitting?.shelf === shelf) return structuredClone(kept.sitting);
  const fresh =
    shelf === GIVEN && given ? given : { rules: { game: shelf, overlays: [], files: {} }, set: {} };
  return {
    shelf,
    rules: structuredClone(fresh.rules),
    original: fresh.rules,
    set: { ...fresh.set },
    seats: {},
  };
}

/**
 * @param {Given | null} given
 */
export async function chooseGame(given) {
  byId("setup").replaceChildren();
  byId("objection").hidden = byId("reseat").hidden = button("start").disabled = true;
  byId("cancel").hidden = !kept.sitting;
  byId("cancel").onclick = () => dialog.close();
  const own = [...(given ? [GIVEN] : []), ...(kept.sitting?.shelf === SAVED ? [SAVED] : [])].map(
    async (name) => {
      const { rules, set } = planFor(name, given);
      const game = await ask("open", { rules, set }).catch(() => ({ title: rules.game, picture: "" }));
      return { name, title: game.title, family: say("ownGames"), picture: game.picture };
    },
  );
  // A given game that is simply a shipped one is listed once.
  const isRepeated = (/** @type {string} */ name) =>
    given?.on_disk === false && given.rules.game === `${name}.yaml`;
  const shipped = (await ask("games")).filter(({ name }) => !isRepeated(name));
  const games = [...(await Promise.all(own)), ...shipped];
  const cards = games.flatMap(({ name, title, family, picture }, index) => {
    const onchange = reporting(() => offer(planFor(name, given)));
    const input = make("input", {
      type: "radio",
      name: "game",
      value: name,
      checked: name === kept.sitting?.shelf,
      onchange,
    });
    const heading = family === games[index - 1]?.family ? [] : [make("h3", {}, family || say("otherGames"))];
    return [...heading, make("label", {}, drawn(picture), title, input)];
  });
  byId("games").replaceChildren(...cards);
  if (kept.sitting) await offer(planFor(kept.sitting.shelf, given));
  if (!dialog.open) dialog.showModal();
}

/** Counts the changes in the dialog, so that an answer about an older one is dropped. */
let version = 0;

/**
 * Asks what the plan comes to. If it is refused, the form stays as it is, so that it can be put right.
 * @param {Plan} plan
 */
async function offer(plan) {
  const mine = ++version;
  button("start").disabled = true;
  const game = await ask("open", { rules: plan.rules, set: plan.set }).catch(messageOf);
  if (mine !== version) return;
  byId("objection").hidden = typeof game !== "string";
  if (typeof game === "string") return void (byId("objection").textContent = game);

  const [focused, scrolled] = [document.activeElement?.id, byId("setup").scrollTop];
  byId("setup").replaceChildren(seats(plan, game), options(plan, game), houseRules(plan, game));
  byId("setup").scrollTop = scrolled;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  button("start").disabled = false;
  byId("start").onclick = reporting(() => start(plan, game));
  byId("reseat").hidden = kept.sitting?.shelf !== plan.shelf;
  byId("reseat").onclick = reporting(async () => {
    if (kept.sitting) await sitDown({ ...kept.sitting, seats: plan.seats });
    dialog.close();
  });
}

/**
 * @param {Plan} plan
 * @param {Game} game
 */
async function start({ shelf, set, seats, original: unedited, rules: { overlays } }, { rules }) {
  const opening = ask("open", { rules: { ...unedited, overlays }, set: {} });
  const original = await opening.then(
    (game) => game.rules,
    () => rules,
  );
  await sitDown({ shelf, original, rules, set, seats, from: null, actions: [], resumed: null });
  dialog.close();
  byId("report").replaceChildren();
  await refreshWorkbench();
}

/**
 * @param {string} legend
 * @param {HTMLElement[]} rows
 */
function group(legend, rows) {
  return make("fieldset", { hidden: rows.length === 0 }, make("legend", {}, legend), ...rows);
}

/**
 * @param {HTMLElement} control
 * @param {...(Node | string)} text
 */
function row(control, ...text) {
  return make("label", {}, make("span", { className: "text" }, ...text), control);
}

/**
 * @param {string} id
 * @param {{value: string, label: string}[]} values
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoice
 */
function menu(id, values, chosen, onChoice) {
  const items = values.map(({ value, label }) => new Option(label, value, false, value === chosen));
  const select = make("select", { id }, ...items);
  select.onchange = reporting(() => onChoice(select.value));
  return select;
}

/**
 * @param {string} id
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChoice
 */
function tick(id, checked, onChoice) {
  const input = make("input", { id, type: "checkbox", checked });
  input.onchange = reporting(() => onChoice(input.checked));
  return input;
}

/**
 * @param {Plan} plan
 * @param {Game} game
 */
function seats(plan, game) {
  const sitters = SEATS.map((value) => ({ value, label: say(value) }));
  const rows = game.players.map(({ name, label, badges }) => {
    const seat = menu(
      `seat-${name}`,
      sitters,
      plan.seats[name] ?? "person",
      (value) => (plan.seats[name] = value),
    );
    return row(seat, drawn(badges, "badges"), ` ${label}`);
  });
  const paces = PACES.map((value) => ({ value, label: say(`${value}Pace`) }));
  const pace = menu("pace", paces, kept.pace, (value) => (kept.pace = /** @type {Kept["pace"]} */ (value)));
  return group(say("seats"), [...rows, row(pace, say("pace"))]);
}

/**
 * @param {Plan} plan
 * @param {Game} game
 */
function options(plan, game) {
  const rows = game.options.map(({ name, text, value, is_switch, listed, range }) => {
    const id = `option-${name}`;
    const choose = (/** @type {string | boolean} */ chosen) => {
      plan.set[name] = String(chosen);
      return offer(plan);
    };
    if (is_switch) return row(tick(id, value === "true", choose), text);
    if (!range) return row(menu(id, listed, value, choose), text);
    const input = make("input", { id, type: "number", min: String(range[0]), max: String(range[1]), value });
    input.onchange = reporting(() => choose(input.value));
    return row(input, text);
  });
  return group(say("options"), rows);
}

/**
 * @param {Plan} plan
 * @param {Game} game
 */
function houseRules(plan, game) {
  const rows = game.house_rules.map(({ reference, title, about }) => {
    const choose = (/** @type {boolean} */ isOn) => {
      const others = plan.rules.overlays.filter((other) => other !== reference);
      plan.rules.overlays = isOn ? [...others, reference] : others;
      return offer(plan);
    };
    return row(
      tick(`with-${reference}`, plan.rules.overlays.includes(reference), choose),
      title,
      make("small", {}, about),
    );
  });
  return group(say("houseRules"), rows);
}
