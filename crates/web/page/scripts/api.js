// Asking the engine, which runs in a server or in the page's own workers.

import { callServer } from "./engine/server.js";
import { callWorker, hasEmbeddedEngine } from "./engine/workers.js";
import { kept } from "./store.js";

/** An answer that says no. */
export class Objection extends Error {
  /**
   * @param {Pick<ObjectionData, "message" | "problems">} data
   */
  constructor({ message, problems }) {
    super(message);
    this.problems = problems;
  }
}

/**
 * For `catch`: an objection becomes a value, and any other failure goes on.
 * @param {unknown} error
 */
export function asObjection(error) {
  if (error instanceof Objection) return error;
  throw error;
}

/** @typedef {{answer: unknown} | {objection: Pick<ObjectionData, "message" | "problems">}} Reply */
/** @typedef {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} CallOptions */

/** @type {Map<string, AbortController>} The latest of each call that the next one makes needless. */
const replaceable = new Map(
  ["check", "suggest", "find_example"].map((name) => [name, new AbortController()]),
);

/**
 * A call that is aborted, or replaced by a later one, is never answered.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["request"]} request
 * @param {CallOptions} [options]
 * @returns {Promise<Calls[Name]["answer"]>}
 */
export async function ask(name, request, { signal, onProgress } = {}) {
  cancel(name);
  signal ??= replaceable.get(name)?.signal;
  const body = JSON.stringify({ ...request, lang: kept.lang });
  const reply = await (hasEmbeddedEngine ? callWorker : callServer)(name, body, { signal, onProgress });
  if (!reply || signal?.aborted) return new Promise(() => {});
  if ("objection" in reply) throw new Objection(reply.objection);
  return /** @type {Calls[Name]["answer"]} */ (reply.answer);
}

/**
 * @param {keyof Calls} name
 */
export function cancel(name) {
  replaceable.get(name)?.abort();
  if (replaceable.has(name)) replaceable.set(name, new AbortController());
}

export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
