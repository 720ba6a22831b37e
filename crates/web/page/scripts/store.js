// What the page keeps in the browser, so that a reload loses nothing.
//
// All tabs share it. A tab whose work another has overtaken is *behind*, and writes no work until it catches up.

/** The shelf of the game that the server was started with. */
export const GIVEN = ":given";
/** The shelf on which release 0.1.0 put a loaded game. */
const SAVED = ":saved";

/** @returns {Work} */
const noWork = () => ({ sitting: null, earlier: [], games: {}, edits: {}, disk: {}, conflicts: [] });

/** @type {Preferences & Work} */
export const kept = {
  lang: /^(sk|cs)\b/.test(navigator.language) ? "sk" : "en",
  tab: "rules",
  pace: "normal",
  ...noWork(),
};

export const storage = { onFailure() {}, onBehind() {} };

let key = "";
/** The stored work, as this tab last read or wrote it. */
let known = "";

/** @returns {Partial<Preferences & Work>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {Partial<Work>} all
 */
function workIn({ sitting, earlier, games, edits, disk, conflicts }) {
  return JSON.stringify([sitting, earlier, games, edits, disk, conflicts]);
}

export function isBehind() {
  return workIn(stored()) !== known;
}

/**
 * Each way to start the server has a game of its own.
 * @param {string} identity
 */
export function openStore(identity) {
  key = `pravidla/1/${identity}`;
  restore();
  addEventListener("storage", (event) => event.key === key && isBehind() && storage.onBehind());
}

export function restore() {
  const all = stored();
  known = workIn(all);
  Object.assign(kept, noWork(), all);
  if (kept.sitting?.shelf === SAVED) kept.games[SAVED] ??= { rules: kept.sitting.original, set: {} };
}

export function keep() {
  const { lang, tab, pace } = kept;
  const behind = isBehind();
  try {
    localStorage.setItem(key, JSON.stringify({ ...stored(), ...(behind ? { lang, tab, pace } : kept) }));
    if (behind) storage.onBehind();
    else known = workIn(kept);
  } catch {
    storage.onFailure();
  }
}
