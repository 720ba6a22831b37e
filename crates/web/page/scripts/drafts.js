// Rules with the user's edits. An edit belongs to a shelf, but that of an own house rule to the rule itself.

import { ownRules, putOwnRule } from "./own-rules/library.js";
import { GIVEN, keep, kept } from "./store.js";

/** @typedef {Pick<Sitting, "shelf" | "original" | "own">} Shelved */

/**
 * @param {Rules} rules
 * @param {(path: string) => string | undefined} replacement
 * @returns {Rules}
 */
function withTexts(rules, replacement) {
  const files = Object.entries(rules.files).map(([path, text]) => [path, replacement(path) ?? text]);
  return { ...rules, files: Object.fromEntries(files) };
}

/**
 * The rules with no edit of the page's. A given file is as it now is on disk.
 * @param {Shelved} game
 */
export function uneditedOf({ original, shelf }) {
  return withTexts(original, (path) => (shelf === GIVEN ? kept.disk[path] : undefined));
}

/**
 * The rules as they are being edited, whether or not they work.
 * @param {Shelved} game
 */
export function draftOf(game) {
  const own = ownRules();
  return withTexts(
    uneditedOf(game),
    (path) => (game.own?.includes(path) ? own : kept.edits[game.shelf])?.[path],
  );
}

/**
 * @param {Shelved} game
 * @param {string} path
 * @param {string} text
 */
export function editFile(game, path, text) {
  if (game.own?.includes(path)) return putOwnRule(path, text);
  const edits = (kept.edits[game.shelf] ??= {});
  if (text === uneditedOf(game).files[path]) delete edits[path];
  else edits[path] = text;
  keep();
}

/**
 * @param {string} shelf
 */
export function hasEdits(shelf) {
  return Object.keys(kept.edits[shelf] ?? {}).length > 0;
}

/**
 * @param {Rules} one
 * @param {Rules} other
 */
export function areSame(one, other) {
  const essence = (/** @type {Rules} */ { game, overlays, files }) =>
    JSON.stringify([game, overlays, Object.entries(files).sort()]);
  return essence(one) === essence(other);
}

/**
 * @param {Rules} rules
 * @param {string} path
 * @returns {Rules}
 */
export function withoutOverlay(rules, path) {
  const others = (/** @type {object} */ byPath) =>
    Object.fromEntries(Object.entries(byPath).filter(([other]) => other !== path));
  const overlays = rules.overlays.filter((other) => other !== path);
  return { game: rules.game, overlays, files: others(rules.files), links: others(rules.links ?? {}) };
}

/**
 * @param {Rules} rules
 * @param {string} path
 * @param {string} text
 * @returns {Rules}
 */
export function withOverlay(rules, path, text) {
  const overlays = rules.overlays.includes(path) ? rules.overlays : [...rules.overlays, path];
  return { ...rules, overlays, files: { ...rules.files, [path]: text } };
}
