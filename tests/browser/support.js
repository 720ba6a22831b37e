// A browser for each test, and the few things that a player does. The page comes from a server of the test's own,
// or, if `PRAVIDLA_PAGE` names the one-file page, from the disk with the network off.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { launchChromium } from "./chromium.js";

export const PROGRAM = process.env.PRAVIDLA ?? assert.fail("run these tests with `cargo xtask browser`");
export const ONE_FILE = process.env.PRAVIDLA_PAGE;

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** For each face of a die, a seed that throws it. */
const SEEDS = [4, 2, 12, 0, 6, 10];

export const CHASE = `format: 1
title: Chase
equipment:
  colours: [red, blue]
  grid: {files: 4, ranks: 4}
  pieces: {runner: {letter: R}}
setup: {runner: {red: a1, blue: d4}}
rules:
  - name: running
    text: A runner steps straight.
    law: allow move runner by step orthogonal
    examples:
      - refused: a1-b2
  - name: catching
    text: Whoever lands on the other wins.
    law: after move when occupant is enemy do win
`;

export const browser = await launchChromium();
after(() => browser.close());

/**
 * The fragment of a link, written here apart from the product's own code.
 * @param {{game: string, overlays?: string[], files?: Texts, set?: Texts, seats?: Texts, position?: string}} game
 */
export function fragmentOf(game) {
  const whole = { overlays: [], files: {}, links: {}, set: {}, seats: {}, position: null, ...game };
  return `#game1=${deflateSync(JSON.stringify(whole)).toString("base64url")}`;
}

export class Player {
  /**
   * @param {import("playwright-core").Page} page
   * @param {string} folder the one in which the server runs
   * @param {string} address of the page
   */
  constructor(page, folder, address) {
    this.page = page;
    this.folder = folder;
    this.address = address;
  }

  /**
   * @param {string} name
   * @param {string | Buffer} text
   */
  write(name, text) {
    writeFileSync(join(this.folder, name), text);
    return join(this.folder, name);
  }

  /** The same page in another tab of the same browser. */
  async anotherTab() {
    const page = await this.page.context().newPage();
    await page.goto(this.address);
    return new Player(page, this.folder, this.address);
  }

  /**
   * Puts a game on the table by way of a link.
   * @param {Parameters<typeof fragmentOf>[0]} game
   */
  async open(game) {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + fragmentOf(game));
    await this.page.locator('#welcome[data-say="welcome"]').waitFor({ state: "attached" });
    const notice = this.page.locator("#notice-switch button").last();
    if (await notice.isVisible()) await notice.click();
  }

  /**
   * @param {string} name of a button
   * @param {string} [inside]
   */
  press(name, inside = "body") {
    return this.page.locator(inside).getByRole("button", { name }).first().click();
  }

  /**
   * @param {string} game the value of its card, in the dialog that is open
   */
  async choose(game) {
    await this.page.click(`#games [value="${game}"]`);
    await this.page.locator(`#setup[data-shelf="${game}"]`).waitFor();
  }

  async start() {
    await this.page.click("#start");
    await this.page.locator("#chooser").waitFor({ state: "hidden" });
    await this.ready();
  }

  /**
   * Opens the dialog of an own house rule at a sentence.
   * @param {string} id
   */
  async pickSentence(id) {
    await this.page.locator("#add-at-table:visible, #add-in-chooser:visible").last().click();
    await this.page.click(`#sentences [value="${id}"]`);
    await this.page.locator('#own-rule[data-step="sentence"][aria-busy="false"]').waitFor();
  }

  /** The link in the dialog that is open. */
  async link() {
    await this.page.waitForFunction(
      () => /** @type {HTMLInputElement} */ (document.getElementById("link")).value,
    );
    return this.page.inputValue("#link");
  }

  async keepRule() {
    await this.page.click("#rule-save");
    await this.page.locator("#own-rule").waitFor({ state: "hidden" });
  }

  /**
   * Throws the die, and decides what it shows by the seed that the page draws.
   * @param {number} face
   */
  async throwA(face) {
    await this.page.evaluate(
      (seed) => {
        const real = crypto.getRandomValues;
        crypto.getRandomValues = /** @type {any} */ (() => ((crypto.getRandomValues = real), [seed]));
      },
      SEEDS[face - 1],
    );
    await this.played(() => this.page.click("#die"));
    assert.equal(await this.page.getAttribute("#die", "title"), String(face));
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
    for (const key of keys) await this.page.locator(`.spot:visible[data-spot="${key}"]`).last().click();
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
   * @param {string} selector
   */
  hasInSight(selector) {
    return this.page.locator(selector).evaluate((element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      return top >= 0 && left >= 0 && bottom > top && bottom <= innerHeight + 1 && right <= innerWidth;
    });
  }

  /**
   * @param {string} piece
   * @param {string} cell
   */
  finds(piece, cell) {
    return this.page.locator(`#board [data-piece="${piece}"][data-at="${cell}"]`).first().waitFor();
  }

  /** The whole text in the workbench. The editor draws only the lines in sight, so it is downloaded. */
  async source() {
    await this.page.click("#workbench-tab");
    return readFileSync(await this.download("#download"), "utf8");
  }

  /**
   * @param {string} text the whole new text
   * @param {string} [editor]
   */
  async type(text, editor = "#editor") {
    await this.page.click(`${editor} .cm-content`);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /**
   * Changes the rule file in the workbench.
   * @param {string} old
   * @param {string} replacement
   */
  async edit(old, replacement) {
    const text = await this.source();
    assert.ok(text.includes(old), `the file should have: ${old}`);
    await this.type(text.replace(old, replacement));
  }

  /**
   * @param {string} selector a button that downloads a file
   */
  async download(selector) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click(selector)]);
    const path = join(this.folder, "downloads", download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}

/**
 * Starts `pravidla serve`, which is stopped when the test ends.
 * @param {import("node:test").TestContext} test
 * @param {string} folder
 * @param {string} commandLine what follows `serve`
 */
export async function startServer(test, folder, commandLine, port = "0") {
  const words = ["serve", ...commandLine.split(" ").filter(Boolean), "--port", port];
  const child = spawn(PROGRAM, words, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  test.after(() => child.kill());
  await once(child.stdout, "readable");
  const address =
    /http:\S+/.exec(String(child.stdout.read()))?.[0] ?? assert.fail("the server did not start");
  return { address, stop: () => (child.kill(), once(child, "exit")) };
}

/**
 * A browser that has never seen the page. An error in the page, or a request to anywhere else, fails the test.
 * @param {import("node:test").TestContext} test
 * @param {string} address
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function freshPage(test, address, options) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    locale: "en",
    offline: address.startsWith("file:"),
    ...options,
  });
  /** @type {string[]} */
  const errors = [];
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  context.setDefaultTimeout(Number(process.env.PRAVIDLA_TIMEOUT ?? 60_000));
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => /Content Security/.test(message.text()) && errors.push(message.text()));
  const isOwn = (/** @type {string} */ url) => url.startsWith(address) || /^(data|blob):/.test(url);
  context.on("request", (request) => isOwn(request.url()) || errors.push(`it asks for ${request.url()}`));
  return context.newPage();
}

/**
 * @param {import("node:test").TestContext} test
 * @param {Texts} files
 */
export function folderWith(test, files) {
  const folder = mkdtempSync(join(tmpdir(), "pravidla-"));
  test.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/**
 * Opens the page with a game on the table, or with none. The one-file page gets the game from a link.
 * @param {import("node:test").TestContext} test
 * @param {string} commandLine what follows `serve`
 * @param {{files?: Texts} & import("playwright-core").BrowserContextOptions} [more]
 */
export async function sitDown(test, commandLine, { files = {}, ...options } = {}) {
  const folder = folderWith(test, files);
  const address = ONE_FILE
    ? pathToFileURL(ONE_FILE).href
    : (await startServer(test, folder, commandLine)).address;
  const page = await freshPage(test, address, options);
  const [game] = commandLine.split(" ");
  const valuesOf = (/** @type {string} */ flag) =>
    [...commandLine.matchAll(new RegExp(`--${flag} (\\S+)`, "g"))].map((match) => match[1]);
  const set = Object.fromEntries(valuesOf("set").map((setting) => setting.split("=")));
  await page.goto(
    address + (ONE_FILE && game ? fragmentOf({ game, overlays: valuesOf("with"), files, set }) : ""),
  );
  return new Player(page, folder, address);
}
