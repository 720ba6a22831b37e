// The engine as WebAssembly, which `cargo xtask site` puts into the page. Each queue of calls has a worker.

import { say } from "../words.js";

/** Milliseconds after which a call is given up, unless it is one that the user can stop. */
const TIME_LIMIT = 60_000;

/** @type {{[Name in keyof Calls as Calls[Name]["queue"] extends "moves" ? never : Name]: Calls[Name]["queue"]}} */
const HEAVY_CALLS = {
  suggest: "bots",
  playtest: "playtests",
  game_picture: "rulebooks",
  rulebook: "rulebooks",
  check: "rulebooks",
  find_example: "rulebooks",
};

export const hasEmbeddedEngine = "embeddedEngine" in globalThis;

/** @typedef {import("../api.js").Reply} Reply */

/**
 * @param {string} id
 * @returns {Reply}
 */
const failure = (id) => ({ objection: { message: say(id), problems: [] } });

class WorkerQueue {
  /** @type {Worker | null} */
  worker = null;
  /** @type {Promise<unknown>} */
  last = Promise.resolve();

  /**
   * @param {boolean} isInterrupted whether an aborted call ends the worker, and with it all that it has cached
   */
  constructor(isInterrupted) {
    this.isInterrupted = isInterrupted;
  }

  /**
   * @param {string} request
   * @param {import("../api.js").CallOptions} options
   * @returns {Promise<Reply | null>}
   */
  async run(request, { signal, onProgress }) {
    const engine = await embeddedEngine;
    if (!engine) return failure("old-browser");
    if (signal?.aborted) return null;
    const worker = (this.worker ??= engine.worker ?? new Worker(engine.script));
    engine.worker = null;
    return new Promise((resolve) => {
      const finish = (/** @type {Reply | null} */ reply) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
        resolve(reply);
      };
      // A worker reads no message while it works, so the only way to stop it is to end it.
      const terminate = (/** @type {Reply | null} */ reply) => {
        worker.terminate();
        this.worker = null;
        finish(reply);
      };
      const abort = () => this.isInterrupted && terminate(null);
      const timer = setTimeout(() => this.isInterrupted || terminate(failure("too-slow")), TIME_LIMIT);
      signal?.addEventListener("abort", abort);
      worker.onerror = () => terminate(failure("bug"));
      worker.onmessage = ({ data }) => {
        if (data.progress) onProgress?.(data.progress);
        else if (data.reply) finish(JSON.parse(data.reply));
        else terminate(failure("bug"));
      };
      worker.postMessage({ module: engine.module, request });
    });
  }
}

/** @type {Record<Queue, WorkerQueue>} */
const queues = {
  moves: new WorkerQueue(false),
  rulebooks: new WorkerQueue(false),
  bots: new WorkerQueue(true),
  playtests: new WorkerQueue(true),
};

/**
 * @param {string} name
 * @param {string} body
 * @param {import("../api.js").CallOptions} options
 * @returns {Promise<Reply | null>} null if it is aborted
 */
export function callWorker(name, body, options) {
  const queue = queues[/** @type {Partial<Record<string, Queue>>} */ (HEAVY_CALLS)[name] ?? "moves"];
  // On a device with few cores, slower work would hold up what the user is waiting for.
  const reply = Promise.all([queue.last, queues.moves.last]).then(() =>
    queue.run(`${name} ${body}`, options),
  );
  queue.last = reply.catch(() => {});
  return reply;
}
