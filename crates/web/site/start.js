// Runs as soon as the engine has been read, so that a worker compiles it while the rest of the page loads.

globalThis.embeddedEngine = new Promise((resolve) => {
  const textOf = (/** @type {string} */ id) => document.getElementById(id)?.textContent ?? "";
  const script = URL.createObjectURL(new Blob([textOf("worker-source")], { type: "text/javascript" }));
  const worker = new Worker(script);
  worker.onmessage = ({ data: { module } }) => resolve(module ? { module, script, worker } : null);
  worker.onerror = () => resolve(null);
  worker.postMessage({ packed: textOf("packed-engine") });
});
