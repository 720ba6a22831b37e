// A server and a browser for each test, and the few things that a player does.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const PROGRAM = process.env.PRAVIDLA ?? assert.fail("run these tests with `cargo xtask browser`");

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((it) => join(it, name)),
  );
  return (
    process.env.CHROMIUM ??
    paths.find(existsSync) ??
    assert.fail("install chromium, or set CHROMIUM to its path")
  );
}

export const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
after(() => browser.close());

export class Player {
  /**
   * @param {import("playwright-core").Page} page
   * @param {string} folder the one in which the server runs
   */
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  /** Waits until a person may act or the game is over, and says which. */
  ready() {
    return this.page
      .locator('#table:is([data-waits="person"], [data-waits="over"])')
      .getAttribute("data-waits");
  }

  /**
   * @param {...string} keys
   */
  async point(...keys) {
    for (const key of keys) await this.page.locator(`.spot[data-spot="${key}"]`).first().click();
  }

  /**
   * Does something that plays an action, and waits for it to enter the history.
   * @param {() => Promise<unknown>} act
   */
  async played(act) {
    await this.ready();
    const before = await this.page.locator("#steps .number").count();
    await act();
    await this.page.locator("#steps .number").nth(before).waitFor({ state: "attached" });
    await this.ready();
  }

  /**
   * @param {string} moves as in `e1-e2 d8-d7`
   */
  async move(moves) {
    for (const move of moves.split(" ")) await this.played(() => this.point(...move.split("-")));
  }

  /**
   * @param {string} selector
   * @param {string | RegExp} text
   */
  sees(selector, text) {
    return this.page.locator(selector, { hasText: text }).first().waitFor();
  }

  /**
   * @param {string} piece
   * @param {string} cell
   */
  finds(piece, cell) {
    return this.page.locator(`#picture [data-piece="${piece}"][data-at="${cell}"]`).first().waitFor();
  }

  /**
   * Changes the rule file in the workbench.
   * @param {string} old
   * @param {string} replacement
   */
  async edit(old, replacement) {
    await this.page.click("#workbench-tab");
    const text = await this.page.inputValue("#source");
    assert.ok(text.includes(old), `the file should have: ${old}`);
    await this.page.fill("#source", text.replace(old, replacement));
  }

  /**
   * @param {string} selector a button that downloads a file
   */
  async download(selector) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click(selector)]);
    const path = join(this.folder, `downloaded-${download.suggestedFilename()}`);
    await download.saveAs(path);
    return path;
  }
}

/**
 * Starts `pravidla serve` in an empty folder and opens its page. An error in the page fails the test.
 * @param {import("node:test").TestContext} test
 * @param {string} commandLine what follows `serve`
 * @param {{files?: Record<string, string>, width?: number}} [more]
 */
export async function sitDown(test, commandLine, { files = {}, width = 1280 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pravidla-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const words = ["serve", ...commandLine.split(" ").filter(Boolean), "--port", "0"];
  const server = spawn(PROGRAM, words, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  const context = await browser.newContext({
    viewport: { width, height: 800 },
    reducedMotion: "reduce",
    locale: "en",
  });
  /** @type {string[]} */
  const errors = [];
  test.after(async () => {
    await context.close();
    server.kill();
    rmSync(folder, { recursive: true });
    assert.deepEqual(errors, []);
  });
  await once(server.stdout, "readable");
  const line = String(server.stdout.read());
  const address = /http:\S+/.exec(line)?.[0] ?? assert.fail("the server did not start");
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on(
    "request",
    (request) => request.url().includes(address) || errors.push(`it asks for ${request.url()}`),
  );
  const page = await context.newPage();
  await page.goto(address);
  return new Player(page, folder);
}
