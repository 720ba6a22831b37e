// Runs calls in the WebAssembly module, one at a time. `crates/wasm` is the other side.

/** Milliseconds after which a playtest reports the games that it has finished. */
const PLAYTEST_TIME = 30_000;
/** Milliseconds between two messages about progress. */
const PROGRESS_INTERVAL = 100;

/** @typedef {{memory: WebAssembly.Memory, buffer: (length: number) => number, call: () => number}} Exports */

/** @type {Exports | undefined} */
let engine;
let [started, reported] = [0, 0];

/**
 * @param {number} done
 * @param {number} total
 */
function report(done, total) {
  const now = performance.now();
  if (now - reported > PROGRESS_INTERVAL) {
    reported = now;
    postMessage({ progress: { done, total } });
  }
  return now - started > PLAYTEST_TIME;
}

/**
 * @param {Exports} exports
 * @param {number} length
 */
function bufferOf({ memory, buffer }, length) {
  // This may grow the memory, which replaces `memory.buffer`.
  const address = buffer(length) >>> 0;
  return new Uint8Array(memory.buffer, address, length);
}

onmessage = async ({ data: { module, request } }) => {
  try {
    const instantiate = () =>
      WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), { worker: { report } });
    engine ??= /** @type {Exports} */ ((await instantiate()).exports);
    const bytes = new TextEncoder().encode(request);
    bufferOf(engine, bytes.length).set(bytes);
    started = performance.now();
    postMessage({ reply: new TextDecoder().decode(bufferOf(engine, engine.call())) });
  } catch (error) {
    console.error(error);
    postMessage({});
  }
};
