// What the page must say outside the game: a line at the top, until it is dismissed or no longer true.

import { byId, make } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{label: string, run: () => unknown}} Remedy */

/**
 * A notice takes the place of the last one on its topic.
 * @param {string} topic
 * @param {string} text
 * @param {Remedy} [remedy]
 * @param {Remedy | null} [dismissal] null for a notice that cannot be dismissed
 */
export function notify(topic, text, remedy, dismissal = { label: say("close"), run() {} }) {
  withdraw(topic);
  const offer = (/** @type {Remedy} */ { label, run }) =>
    make("button", { onclick: reporting(() => (withdraw(topic), run())) }, label);
  const buttons = [remedy, dismissal].map((it) => (it ? offer(it) : null));
  byId("notices").append(make("div", { id: `notice-${topic}` }, make("p", {}, text), ...buttons));
}

/**
 * @param {string} text
 * @param {() => unknown} undo
 */
export function notifyUndoable(text, undo) {
  notify("undoable", text, { label: say("restore"), run: undo });
}

/**
 * @param {string} topic
 */
export function withdraw(topic) {
  document.getElementById(`notice-${topic}`)?.remove();
}

/**
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * A line in a dialog, which covers the notices. An empty message hides it.
 * @param {string} id
 */
export function objectionLine(id) {
  return (/** @type {string} */ message) =>
    void Object.assign(byId(id), { hidden: !message, textContent: message });
}

/**
 * A handler whose failure is shown.
 * @param {() => unknown} work
 * @param {(message: string) => void} [show]
 */
export function reporting(work, show = (message) => notify("error", message)) {
  return async () => {
    try {
      await work();
    } catch (error) {
      show(messageOf(error));
    }
  };
}
