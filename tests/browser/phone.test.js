// A Slovak family on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, sitDown } from "./support.js";

const wordsOf = (/** @type {string} */ text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/**
 * @param {string} language
 */
function wordsOfMessages(language) {
  const source = readFileSync(`../../crates/i18n/locales/${language}.ftl`, "utf8");
  const texts = source.replace(/^#.*|^\S+ =|\$\w+|\[\w+\]|\{ -?[\w-]+/gm, "");
  return new Set(wordsOf(texts));
}

const SLOVAK = wordsOfMessages("sk");
/** Those of the program's English messages, and names from the rule files, that are no Slovak words. */
const ENGLISH = new Set(
  [
    ...wordsOfMessages("en"),
    ...wordsOf("true false red blue green yellow pawn man dog horse ring home corner"),
  ].filter(
    (word) =>
      !SLOVAK.has(word) &&
      !["english", "go", "set", "ten", "most", "sad", "let", "list", "plus", "variant"].includes(word),
  ),
);
const NOTATION =
  /\w@\w|\b(remove|roll|choose):|\b(t|red|blue|green|yellow)\d+\b|\b[a-j]\d+-[a-j]\d|\w_\w|[`^]|-->|\.yaml|--\w/;

/**
 * Fails on English or notation in anything that is shown or read out, and on anything wider than the screen.
 * @param {import("./support.js").Player} player
 */
async function assertSlovak({ page }) {
  const { texts, width } = await page.evaluate(() => {
    const shown = [...document.querySelectorAll("body *")].filter((it) => it.checkVisibility());
    const options = shown.flatMap((it) => (it instanceof HTMLSelectElement ? [...it.options] : []));
    const own = (/** @type {Element} */ it) =>
      [...it.childNodes].map((node) => (node instanceof Text ? node.data : ""));
    const labels = shown.flatMap((it) => [it.ariaLabel ?? "", it.getAttribute("title") ?? ""]);
    const boxes = [
      document.documentElement,
      ...document.querySelectorAll("dialog[open], #setup, #rule-body"),
    ];
    return {
      texts: [...[...shown, ...options].flatMap(own), ...labels],
      width: Math.max(...boxes.map((it) => it.scrollWidth)),
    };
  });
  assert.ok(texts.join("").length > 100);
  const wrong = texts.filter(
    (text) => NOTATION.test(text) || wordsOf(text).some((word) => ENGLISH.has(word)),
  );
  const found = wrong.map((text) => `${wordsOf(text).filter((word) => ENGLISH.has(word))}: ${text}`);
  assert.deepEqual([...new Set(found)], []);
  assert.ok(width <= PHONE.viewport.width, `something is ${width} pixels wide`);
}

test("Človeče is chosen, changed and played with no English and no notation", async (t) => {
  const player = await sitDown(t, "", { ...PHONE, locale: "sk" });
  const { page } = player;
  await player.sees("#games h3", "Preteky");
  await assertSlovak(player);
  await player.choose("clovece-classic");
  await assertSlovak(player);
  for (const [wrong, mend] of [
    [
      () => page.check("#with-third-six").then(() => page.check("#with-summed-sixes")),
      () => page.uncheck("#with-summed-sixes"),
    ],
    [() => page.fill("#option-players", "9"), () => page.fill("#option-players", "4")],
    [
      () => page.fill("#option-players", "2").then(() => page.check("#with-teams")),
      () => page.uncheck("#with-teams"),
    ],
  ]) {
    await wrong();
    await page.locator('#chooser[aria-busy="false"] #objection').waitFor();
    assert.ok(await player.hasInSight("#objection"));
    await assertSlovak(player);
    await mend();
    await page.locator("#objection").waitFor({ state: "hidden" });
  }

  await page.click("#add-in-chooser");
  await page.locator("#sentences button").first().waitFor();
  await assertSlovak(player);
  await page.click('#sentences [value="landing"]');
  await page.locator("#picking").waitFor();
  await player.point("t3");
  await assertSlovak(player);
  await page.click("#picking-done");
  await page.locator("#trial-effect.found").waitFor();
  await page.click("#rule-playtest");
  await page.click("#rule-report summary");
  await assertSlovak(player);
  await player.keepRule();
  await page.locator("#own-house-rules :checked").waitFor();
  await page.selectOption("#seat-green", "random");
  await page.selectOption("#pace", "fast");
  await player.start();

  await player.throwA(6);
  await page.click("#hint");
  await page.locator(".spot.hinted").waitFor();
  await assertSlovak(player);
  await player.point("t25");
  await page.locator("#message.refusal").waitFor();
  await assertSlovak(player);
  for (let action = 0; action < 12; action++) {
    if (await page.isDisabled("#die"))
      await page.locator("#board .spot.movable:not(.picked), #board .picked").first().click();
    if ((await page.isDisabled("#die")) && !(await page.isVisible("#board .spot.target")))
      await page.locator("#board .spot.movable").first().click();
    await player.played(() => page.locator("#die:enabled, #board .spot.target").first().click());
  }
  await page.click("#history-tab");
  await assertSlovak(player);
  await page.click("#share");
  await assertSlovak(player);
});

test("the animal chess is told in Slovak, with its corners and its refusals", async (t) => {
  const player = await sitDown(t, "", { ...PHONE, locale: "sk" });
  const { page } = player;
  const position =
    "turn=red b2=red.man c3=red.dog b7=blue.man e6=blue.dog f6=blue.horse reserve=red.horse,red.camel";
  await player.open({ game: "animal-chess", position });
  await player.point("c3", "c4");
  await page.locator("#message.refusal").waitFor();
  await assertSlovak(player);
  await player.move("b2-a1");
  await assertSlovak(player);
  await player.played(() => page.locator("#question button").first().click());
  await player.move("b7-a8");
  await page.click("#history-tab");
  await assertSlovak(player);
  await page.click("#new");
  await player.choose("animal-chess");
  await assertSlovak(player);
  await page.click("#add-in-chooser");
  await page.locator("#sentences button").first().waitFor();
  await assertSlovak(player);
});

test("a refusal is in sight without scrolling", async (t) => {
  const player = await sitDown(t, "animal-chess", PHONE);
  await player.ready();
  await player.point("d1", "d7");
  await player.page.evaluate(() => scrollTo(0, 0));
  await player.page.locator("#message.refusal").waitFor();
  assert.ok(await player.hasInSight("#message"));
});

test("a small cell is hit by a finger that just misses it, and the board can be enlarged", async (t) => {
  const player = await sitDown(t, "", PHONE);
  const { page } = player;
  const cell = async () => (await page.locator('.spot[data-spot="t7"]').boundingBox()) ?? assert.fail();
  await player.open({ game: "clovece", set: { side: "16" }, position: "turn=red t3=red.pawn throw=4" });
  const { x, y, width, height } = await cell();
  assert.ok(width < 26);
  await player.played(() => page.touchscreen.tap(x + width / 2 + 14, y + height / 2 + 8));
  await player.finds("red.pawn", "t7");
  await page.tap("#zoom");
  assert.ok((await cell()).width >= 43);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});
