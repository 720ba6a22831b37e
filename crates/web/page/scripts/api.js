// Asking the server.

import { kept } from "./store.js";
import { say } from "./words.js";

/** An answer that says no. */
export class Objection extends Error {
  /**
   * @param {string} message
   * @param {Problem[]} problems
   */
  constructor(message, problems) {
    super(message);
    this.problems = problems;
  }
}

/** @type {Map<string, AbortController>} The latest of each call that may take long. */
const slow = new Map([
  ["check", new AbortController()],
  ["suggest", new AbortController()],
]);

/**
 * A slow call cancels the last of its name, which is then never answered. A browser opens only a few connections,
 * and moves must not wait for one.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} [question]
 * @returns {Promise<Answers[Name]>}
 */
export async function ask(name, question = {}) {
  slow.get(name)?.abort();
  if (slow.has(name)) slow.set(name, new AbortController());
  const signal = slow.get(name)?.signal;
  const body = question instanceof Blob ? question : JSON.stringify({ ...question, lang: kept.lang });
  let response, answer;
  try {
    response = await fetch(`api/${name}`, { method: "POST", body, signal });
    answer = await response.json();
  } catch {
    if (signal?.aborted) return new Promise(() => {});
    throw new Error(say("noServer"));
  }
  if (!response.ok) throw new Objection(answer.message, answer.problems);
  return answer;
}
