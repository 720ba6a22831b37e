// What the page keeps in the browser, so that a reload loses nothing.

export const GIVEN = ":given";
export const SAVED = ":saved";

/** @type {Kept} */
export const kept = {
  lang: navigator.language.startsWith("sk") ? "sk" : "en",
  tab: "rules",
  pace: "normal",
  sitting: null,
  edits: {},
  disk: {},
};

let key = "";

/** @type {{onFailure: () => void}} */
export const storage = { onFailure() {} };

/**
 * Each way to start the server has a game of its own.
 * @param {string} identity
 */
export function restore(identity) {
  key = `pravidla/1/${identity}`;
  try {
    Object.assign(kept, JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    storage.onFailure();
  }
}

/**
 * Two tabs share one store, and the later to write wins.
 * @param {() => void} onOtherGame
 */
export function watchOtherTabs(onOtherGame) {
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    const { sitting, edits } = JSON.parse(event.newValue ?? "{}");
    if (JSON.stringify([sitting, edits]) !== JSON.stringify([kept.sitting, kept.edits])) onOtherGame();
  });
}

export function keep() {
  try {
    localStorage.setItem(key, JSON.stringify(kept));
  } catch {
    storage.onFailure();
  }
}

/**
 * @param {string} shelf
 */
export function editsOf(shelf) {
  return (kept.edits[shelf] ??= {});
}

/**
 * The rules as they are being edited, whether or not they work.
 * @param {Sitting} sitting
 * @returns {Rules}
 */
export function draftOf({ original, shelf }) {
  const edits = editsOf(shelf);
  const files = Object.entries(original.files).map(([path, text]) => [path, edits[path] ?? text]);
  return { ...original, files: Object.fromEntries(files) };
}

/**
 * @param {Rules} one
 * @param {Rules} other
 */
export function areSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
