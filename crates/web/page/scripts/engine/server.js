// The engine behind `pravidla serve`.

import { notify, withdraw } from "../notice.js";
import { say } from "../words.js";

/** Milliseconds between two tries, and between two questions about progress. */
const INTERVAL = 400;

let isDown = false;

/**
 * No call changes anything in the server, so one that gets no answer is sent again until it does.
 * @param {string} name
 * @param {string} body
 * @param {import("../api.js").CallOptions} options
 * @returns {Promise<import("../api.js").Reply | null>} null if it is aborted
 */
export async function callServer(name, body, { signal, onProgress }) {
  const follow = async () => {
    const response = await fetch("api/progress", { method: "POST", signal });
    onProgress?.(await response.json());
  };
  const timer = onProgress && setInterval(() => follow().catch(() => {}), INTERVAL);
  try {
    for (;;) {
      try {
        const response = await fetch(`api/${name}`, { method: "POST", body, signal });
        const answer = await response.json();
        isDown = false;
        withdraw("server");
        return response.ok ? { answer } : { objection: answer };
      } catch {
        if (signal?.aborted) return null;
        if (!isDown) notify("server", say("no-server"));
        isDown = true;
        await new Promise((resolve) => setTimeout(resolve, INTERVAL));
      }
    }
  } finally {
    clearInterval(timer);
  }
}
