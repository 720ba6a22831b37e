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

/**
 * @param {string} packed the module, packed with gzip and written in Base64
 */
async function compile(packed) {
  const { body } = await fetch(`data:;base64,${packed}`);
  return WebAssembly.compile(
    await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
}

/**
 * @param {WebAssembly.Module} module
 */
async function instantiate(module) {
  return /** @type {Exports} */ ((await WebAssembly.instantiate(module, { worker: { report } })).exports);
}

/**
 * @param {WebAssembly.Module} module
 * @param {string} request
 */
async function call(module, request) {
  engine ??= await instantiate(module);
  const bytes = new TextEncoder().encode(request);
  bufferOf(engine, bytes.length).set(bytes);
  started = performance.now();
  return new TextDecoder().decode(bufferOf(engine, engine.call()));
}

// The first worker compiles the module, and the page hands it to the others.
onmessage = async ({ data: { packed, module, request } }) => {
  try {
    if (!packed) return postMessage({ reply: await call(module, request) });
    const compiled = await compile(packed);
    engine = await instantiate(compiled);
    postMessage({ module: compiled });
    // The page is still loading, and its first call is then answered at once.
    await call(compiled, "games {}");
  } catch (error) {
    console.error(error);
    postMessage({});
  }
};
