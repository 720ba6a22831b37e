// What is chosen in the dialog, and the game that it comes to.

import { ask, asObjection, Objection } from "../api.js";
import { areSame, draftOf, uneditedOf } from "../drafts.js";
import { ownRules } from "../own-rules/library.js";
import { kept } from "../store.js";

/**
 * @typedef {object} Plan
 * @property {string} shelf
 * @property {Rules} base the unedited files of the game, and any overlays that came with it
 * @property {string[]} overlays
 * @property {Texts} set
 * @property {Texts} seats
 */

/**
 * @typedef {object} Resolved
 * @property {Game} game
 * @property {Sitting} sitting at its start
 * @property {"none" | "applied" | "broken"} edits
 */

/**
 * The game on the table is offered with the choices by which it is being played.
 * @param {string} shelf
 * @param {GameSpec | undefined} own the given or loaded game on that shelf; with none it is a shipped one
 * @returns {Promise<Plan>}
 */
export async function planFor(shelf, own) {
  const { rules: base, set } =
    own ?? (await ask("open", { rules: { game: shelf, overlays: [], files: {} }, set: {} }));
  if (kept.sitting?.shelf !== shelf)
    return { shelf, base, overlays: [...base.overlays], set: { ...set }, seats: {} };

  const { original, own: ownPaths = [], ...played } = structuredClone(kept.sitting);
  const files = { ...ownRules(), ...base.files };
  const overlays = original.overlays.filter((path) => path in files || !ownPaths.includes(path));
  const references = overlays.map((path) => (path in files ? path : path.replace(/\.yaml$/, "")));
  return { shelf, base, overlays: references, set: played.set, seats: played.seats };
}

/**
 * @param {Plan} plan
 */
export function ownPathsOf({ base }) {
  return Object.keys(ownRules()).filter((path) => !(path in base.files));
}

/**
 * @param {Plan} plan
 * @param {string[]} lineage
 */
export function houseRulesFor({ base, shelf }, lineage) {
  const { files } = draftOf({ shelf, original: base });
  return ask("house_rules", { rules: { ...base, files: { ...ownRules(), ...files } }, lineage });
}

/**
 * Edits with an error are left out, as they are at the table, so that the game can be started and mended.
 * @param {Plan} plan
 * @param {boolean} lenient whether to drop the settings that the rules do not have
 * @returns {Promise<Resolved | Objection>}
 */
export async function resolve(plan, lenient) {
  const { shelf, base, overlays, set, seats } = structuredClone(plan);
  const own = ownPathsOf(plan).filter((path) => overlays.includes(path));
  const ownFiles = Object.fromEntries(own.map((path) => [path, ownRules()[path]]));
  const wanted = { ...base, overlays, files: { ...ownFiles, ...base.files } };
  const open = (/** @type {Rules} */ rules, lenient = true) =>
    ask("open", { rules, set, lenient }).catch(asObjection);

  const recorded = await open(wanted);
  const shelved = { shelf, own, original: recorded instanceof Objection ? wanted : recorded.rules };
  const draft = draftOf(shelved);
  const edited = await open(draft, lenient);
  const isBroken = edited instanceof Objection && edited.problems.some(({ place }) => place !== null);
  const game = isBroken && !(recorded instanceof Objection) ? await open(shelved.original, lenient) : edited;
  if (game instanceof Objection) return game;

  const rules = game === edited ? draft : shelved.original;
  const sitting = { ...shelved, rules, set: game.set, seats, from: null, actions: [], resumed: null };
  return {
    game,
    sitting,
    edits: game !== edited ? "broken" : areSame(draft, uneditedOf(shelved)) ? "none" : "applied",
  };
}

/**
 * Whether only the seats could tell a planned game from the one in progress.
 * @param {Sitting} planned
 */
export function isOnTable(planned) {
  const choices = (/** @type {Sitting} */ { shelf, original, set }) =>
    JSON.stringify([shelf, original.overlays.toSorted(), Object.entries(set).sort()]);
  return kept.sitting !== null && choices(kept.sitting) === choices(planned);
}

/**
 * The paths of the own house rules whose picked cells are not all on this board.
 * @param {Sitting} planned
 */
export async function rulesWithLostCells({ rules, set, own = [] }) {
  const answers = await Promise.all(
    own.map((path) => ask("sentences", { rules, set, text: rules.files[path] })),
  );
  return own.filter((_, index) => answers[index].lacks_cells);
}
