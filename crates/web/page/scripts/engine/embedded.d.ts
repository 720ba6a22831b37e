/** Set by `site/start.js`, in a page that has the engine inside. Null in a browser that is too old for it. */
declare var embeddedEngine: Promise<{
  module: WebAssembly.Module;
  /** The address of a worker's script. */
  script: string;
  /** The one that compiled the module, until a queue takes it. */
  worker: Worker | null;
} | null>;
