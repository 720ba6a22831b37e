// What the page must say outside the game: a line at the top, until it is dismissed or no longer true.

import { byId, make } from "./dom.js";
import { say } from "./words.js";

/**
 * A notice takes the place of the last one on its topic.
 * @param {string} topic
 * @param {string} text
 * @param {{label: string, run: () => unknown}} [remedy]
 */
export function notify(topic, text, remedy) {
  withdraw(topic);
  const offer = (/** @type {string} */ label, /** @type {() => unknown} */ run) =>
    make("button", { onclick: reporting(() => (withdraw(topic), run())) }, label);
  const words = make(text.includes("\n") ? "pre" : "p", {}, text);
  const buttons = [remedy ? offer(remedy.label, remedy.run) : null, offer(say("close"), () => {})];
  byId("notices").append(make("div", { id: `notice-${topic}` }, words, ...buttons));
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
 * A handler whose failure is shown.
 * @param {() => unknown} work
 */
export function reporting(work) {
  return async () => {
    try {
      await work();
    } catch (error) {
      notify("error", messageOf(error));
    }
  };
}
