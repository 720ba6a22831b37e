// The games to choose from: the unfinished ones, the user's own, and the shipped ones by family.

import { ask, asObjection, Objection } from "../api.js";
import { byId, drawn, make } from "../dom.js";
import { draftOf, hasEdits } from "../drafts.js";
import { reporting } from "../notice.js";
import { kept } from "../store.js";
import { say } from "../words.js";

/** @type {Map<string, Promise<string>>} Of the shipped games, by name. */
const pictures = new Map();
/** @type {Promise<unknown>} Pictures are asked for one by one, so that no other call waits for them all. */
let lastPicture = Promise.resolve();

/**
 * @param {string} name
 */
function pictureOf(name) {
  const picture = pictures.get(name) ?? lastPicture.then(() => ask("game_picture", { name })).catch(() => "");
  pictures.set(name, picture);
  return (lastPicture = picture);
}

/**
 * @param {string} shelf
 * @param {GameSpec} spec
 */
async function ownEntry(shelf, { rules, set }) {
  const open = (/** @type {Rules} */ rules) => ask("open", { rules, set, lenient: true }).catch(asObjection);
  const edited = await open(draftOf({ shelf, original: rules }));
  const game = edited instanceof Objection ? await open(rules) : edited;
  const { title, picture } = game instanceof Objection ? { title: rules.game, picture: "" } : game;
  return { name: shelf, title, family: say("own-games"), picture: Promise.resolve(picture) };
}

/**
 * @param {Record<string, GameSpec>} own by shelf
 * @param {string | undefined} omitted a shipped game that is among the own ones
 * @param {(shelf: string, isTap: boolean) => unknown} onChoice
 * @returns {Promise<string[]>} the shelves
 */
export async function showCards(own, omitted, onChoice) {
  const ownEntries = await Promise.all(Object.entries(own).map(([shelf, spec]) => ownEntry(shelf, spec)));
  const shipped = (await ask("games", {})).filter(({ name }) => name !== omitted || hasEdits(name));
  const games = [...ownEntries, ...shipped.map((it) => ({ ...it, picture: pictureOf(it.name) }))];
  const cards = games.flatMap(({ name, title, family, picture }, index) => {
    // The arrow keys click a radio button too, but from nowhere.
    const onclick = (/** @type {MouseEvent} */ event) =>
      onChoice(name, event.detail > 0 || event.clientX > 0);
    const radio = make("input", { type: "radio", name: "game", value: name, onclick });
    const thumbnail = drawn("", "thumbnail");
    picture.then((svg) => (thumbnail.innerHTML = svg));
    const tag = hasEdits(name) && make("span", { className: "tag" }, say("edited"));
    const heading = family === games[index - 1]?.family ? [] : [make("h3", {}, family || say("other-games"))];
    return [...heading, make("label", {}, thumbnail, title, tag, radio)];
  });
  byId("games").replaceChildren(...cards);
  return games.map(({ name }) => name);
}

/**
 * @param {string} shelf
 */
export function checkCard(shelf) {
  for (const radio of byId("games").querySelectorAll("input")) radio.checked = radio.value === shelf;
}

/**
 * @param {(sitting: Sitting) => unknown} onChoice
 */
export function showEarlierGames(onChoice) {
  const format = new Intl.DateTimeFormat(kept.lang, { dateStyle: "short", timeStyle: "short" });
  const items = kept.earlier.map(({ sitting, title, time }) => {
    const note = make(
      "small",
      {},
      `${format.format(time)}, ${say("actions", { count: sitting.actions.length })}`,
    );
    return make("button", { onclick: reporting(() => onChoice(sitting)) }, title, note);
  });
  byId("earlier-games").replaceChildren(...items);
  byId("earlier").hidden = items.length === 0;
}
