import assert from "node:assert/strict";
import { test } from "node:test";
import { CHASE, PHONE, sitDown } from "./support.js";

test("at the first visit the language can be switched, the dialog cancelled and a file loaded", async (t) => {
  const player = await sitDown(t, "");
  const { page } = player;
  await player.sees("#games h3", "Race games");
  await page.click("#language");
  await player.sees("#games h3", "Preteky");
  await page.click("#cancel");
  await player.sees("#welcome", "žiadna hra");
  await page.click("#new");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#load")]);
  await chooser.setFiles(player.write("chase.yaml", CHASE));
  await player.move("a1-a2");
});

test("the tap that follows a typed number is taken", async (t) => {
  const player = await sitDown(t, "");
  const { page } = player;
  // A slow tap: the answer about the number comes while the button is down.
  const typeAndTap = async (/** @type {string} */ number, /** @type {string} */ selector) => {
    await page.locator("#option-players").selectText();
    await page.hover(selector);
    await page.keyboard.type(number);
    await page.mouse.down();
    await page.waitForTimeout(500);
    await page.mouse.up();
  };
  await player.choose("clovece");
  await page.fill("#option-tries", "4");
  await page.click("#option-play_on");
  await typeAndTap("3", "#start");
  await player.ready();
  assert.equal(await page.locator("#players li").count(), 3);
  await player.sees("#paragraphs", "4 tries");
  await page.click("#new");
  assert.equal(await page.isChecked("#option-play_on"), false);
});

test("a setting goes when its house rule is unticked", async (t) => {
  const player = await sitDown(t, "");
  const { page } = player;
  await player.choose("clovece-classic");
  await page.check("#with-six-players");
  await page.fill("#option-side", "9");
  await page.fill("#option-players", "5");
  await page.locator("#seat-black").waitFor();
  await page.uncheck("#with-six-players");
  await page.locator("#option-side").waitFor({ state: "detached" });
  await player.start();
  assert.equal(await page.locator("#players li").count(), 4);
});

test("a number out of range is told, and nothing starts", async (t) => {
  const player = await sitDown(t, "");
  await player.choose("clovece");
  await player.page.fill("#option-players", "9");
  await player.page.click("#start");
  await player.sees("#objection", /How many play.*4/);
  assert.equal(await player.page.isVisible("main"), false);
});

test("an edited game is shown as edited, and says so", async (t) => {
  const player = await sitDown(t, "");
  const { page } = player;
  await player.choose("animal-chess");
  await player.start();
  await player.edit("default: 8", "default: 6");
  await page.locator('.spot[data-spot="h8"]').waitFor({ state: "detached" });
  await page.click("#new");
  await player.choose("kalah");
  await player.start();

  await page.click("#new");
  await player.choose("animal-chess");
  await player.sees("#games label:has(:checked) .tag", "edited");
  await player.sees("#chosen-edits", "with your edits");
  assert.equal(await page.inputValue("#option-size"), "6");
  await player.start();
  await player.finds("red.man", "c1");
});

test("on a phone, a tap on a game leads on to its seats", async (t) => {
  const player = await sitDown(t, "", PHONE);
  const { page } = player;
  await page.tap('#games [value="chess"]');
  await page.locator("#seat-white").waitFor();
  for (const selector of ["#seat-white", "#start"]) assert.ok(await player.hasInSight(selector), selector);
  await page.tap("#to-games");
  await page.tap('#games [value="chess"]');
  await page.locator("#seat-white").waitFor();
});
