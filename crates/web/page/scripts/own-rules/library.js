// The user's own house rules: the text of each file by its name. They serve every game, and every tab.

import { storage } from "../store.js";

const KEY = "pravidla/1/own-rules";

/** @type {Texts | null} Used only once the browser has refused to keep them. */
let unsaved = null;

/** @returns {Texts} */
export function ownRules() {
  try {
    return unsaved ?? JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {string} path
 * @param {string | null} text null deletes the rule
 */
export function putOwnRule(path, text) {
  const all = ownRules();
  if (text === null) delete all[path];
  else all[path] = text;
  try {
    localStorage.setItem(KEY, JSON.stringify(all));
    unsaved = null;
  } catch {
    unsaved = all;
    storage.onFailure();
  }
}

/**
 * The wanted path, with a number if it is taken.
 * @param {string} wanted
 * @param {string[]} [taken] other paths to avoid
 */
export function freePath(wanted, taken = []) {
  const used = [...Object.keys(ownRules()), ...taken];
  let path = wanted;
  for (let number = 2; used.includes(path); number++) path = wanted.replace(/(\.yaml)?$/, `-${number}.yaml`);
  return path;
}

/**
 * Keeps a rule from elsewhere beside the others, never in the place of one, and gives its path.
 * @param {string} wanted
 * @param {string} text
 * @param {string[]} [taken] other paths to avoid
 */
export function addOwnRule(wanted, text, taken = []) {
  const same = Object.entries(ownRules()).find(([path, other]) => other === text && !taken.includes(path));
  const path = same?.[0] ?? freePath(wanted, taken);
  putOwnRule(path, text);
  return path;
}

/**
 * The other paths that hold a version of the same rule. Two versions cannot be played together.
 * @param {string} path
 */
export function otherVersionsOf(path) {
  const all = ownRules();
  const nameIn = (/** @type {string} */ other) => /^overlay:\s*["']?([^\s"'#]+)/m.exec(all[other] ?? "")?.[1];
  return Object.keys(all).filter(
    (other) => other !== path && nameIn(other) && nameIn(other) === nameIn(path),
  );
}
