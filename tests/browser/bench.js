// Measures the one-file page: how soon it can be played, and its random games against those of the program.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";

const [program, file] = process.argv.slice(2);
const GAMES = ["clovece", "clovece-classic", "animal-chess", "breakthrough", "chess", "backgammon"];
const RUNS = 5;

const browser = await launchChromium();
const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds from opening the page until the games are listed, and until a chosen one can be played. */
async function startUp() {
  const page = await browser.newPage();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // The clicks come from inside the page, so that the time is the page's own.
  await page.addInitScript(async () => {
    const found = async (/** @type {string} */ selector) => {
      while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 5));
      return /** @type {HTMLElement} */ (document.querySelector(selector));
    };
    (await found('#games [value="clovece"]')).click();
    const listed = performance.now();
    (await found("#setup:not([hidden])").then(() => found("#start"))).click();
    await found("#die:enabled");
    await new Promise(requestAnimationFrame);
    console.log(JSON.stringify([listed, performance.now()]));
  });
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto(pathToFileURL(file).href)]);
  await page.close();
  return /** @type {number[]} */ (JSON.parse(message.text()));
}

/**
 * Runs in the page. Games a second in the last three quarters of a playtest, since its first games are sampled.
 * @param {{game: string, runs: number}} _
 */
async function gamesPerSecond({ game, runs }) {
  const packed = await fetch(`data:;base64,${document.getElementById("packed-engine")?.textContent}`);
  const bytes = await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  let [began, best] = [0, 0];
  const report = (/** @type {number} */ done, /** @type {number} */ total) => {
    if (done === total / 4) began = performance.now();
    if (done === total) best = Math.max(best, (750 * total) / (performance.now() - began));
    return false;
  };
  const { instance } = await WebAssembly.instantiate(bytes, { worker: { report } });
  const { memory, buffer, call } = /** @type {any} */ (instance.exports);
  const rules = { game, overlays: [], files: {} };
  const request = new TextEncoder().encode(`playtest ${JSON.stringify({ rules, original: rules })}`);
  for (let run = 0; run < runs; run++) {
    const address = buffer(request.length);
    new Uint8Array(memory.buffer, address, request.length).set(request);
    call();
  }
  return best;
}

/** @type {number[][]} */
const times = [];
for (let run = 0; run < RUNS; run++) times.push(await startUp());
const [listed, playable] = [0, 1].map((index) => Math.round(median(times.map((it) => it[index]))));
console.log(
  `With the CPU throttled fourfold, the games are listed in ${listed} ms, and one is on the table in ${playable} ms.`,
);

console.log("\n| Random games a second | Page | Program | Ratio |\n|---|--:|--:|--:|");
const page = await browser.newPage();
await page.goto(pathToFileURL(file).href);
await page.locator("#games label:last-child svg").waitFor();
for (const game of GAMES) {
  const inPage = await page.evaluate(gamesPerSecond, { game, runs: RUNS });
  const words = [
    "sim",
    game,
    "--games",
    String(Math.ceil(inPage)),
    "--threads",
    "1",
    "--sample",
    "0",
    "--json",
  ];
  const sims = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(program, words, { encoding: "utf8" })),
  );
  const native = Math.max(...sims.map(({ games, seconds }) => games / seconds));
  console.log(
    `| ${game} | ${Math.round(inPage)} | ${Math.round(native)} | ${(inPage / native).toFixed(2)} |`,
  );
}
await browser.close();
