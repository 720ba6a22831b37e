// Nothing that a user has done is lost unasked.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CHASE, sitDown } from "./support.js";

const files = { "chase.yaml": CHASE };

test("an idle tab does not overwrite the work of another", async (t) => {
  const idle = await sitDown(t, "chase.yaml", { files });
  await idle.ready();
  const busy = await idle.anotherTab();
  await busy.move("a1-a2");
  await busy.edit("Chase", "Tag");
  await busy.sees("#title", "Tag");

  await idle.page.click("#history-tab");
  await idle.page.click("#rules-tab");
  await idle.page.click("#language");
  await idle.press("Pokračovať odtiaľ");
  await idle.finds("red.runner", "a2");
  await idle.sees("#title", "Tag");
  await idle.move("d4-d3");
  await busy.sees("#notices", "another tab");
  await busy.page.reload();
  await busy.finds("blue.runner", "d3");
});

test("a game that Start has taken off the table can be played on, also after a reload", async (t) => {
  const player = await sitDown(t, "animal-chess");
  const { page } = player;
  const startAnew = async () => {
    await page.click("#new");
    await page.locator("#setup").waitFor();
    await player.start();
    await player.finds("red.man", "e1");
  };
  await player.move("e1-e2");
  await startAnew();
  await player.press("Back to it");
  await player.finds("red.man", "e2");

  await startAnew();
  await page.reload();
  await player.ready();
  await page.click("#new");
  await page.click("#earlier summary");
  await player.press("1 action", "#earlier");
  await player.finds("red.man", "e2");
});

test("Load leaves edited rules alone, and a loaded game stays listed with its edits", async (t) => {
  const player = await sitDown(t, "");
  const { page } = player;
  await page.locator("#games input").first().waitFor();
  await page.setInputFiles("#saved-file", player.write("chase.yaml", CHASE));
  await player.move("a1-a2");
  const saved = await player.download("#save");
  await player.edit("Chase", "Tag");
  await player.sees("#title", "Tag");

  await page.setInputFiles("#saved-file", saved);
  await player.sees("#title", "Chase");
  await page.click("#new");
  await player.choose("kalah");
  await player.start();
  await page.click("#new");
  await page.locator("#games label", { hasText: "Tag" }).click();
  await player.sees("#chosen-title", "Tag");
  await player.start();
  await player.sees("#title", "Tag");
});

test("going back to the original can be undone", async (t) => {
  const player = await sitDown(t, "chase.yaml", { files });
  await player.edit("Chase", "Tag");
  await player.sees("#title", "Tag");
  await player.page.click("#revert");
  await player.sees("#title", "Chase");
  await player.press("Bring it back");
  await player.sees("#title", "Tag");
});

test("what earlier releases kept in a browser opens whole", async (t) => {
  const corpus = (/** @type {string} */ name) => readFileSync(`../compatibility/page-1/${name}`, "utf8");
  const player = await sitDown(t, "");
  const { page } = player;
  const restore = async (/** @type {string} */ name) => {
    await page.locator('#welcome[data-say="welcome"]').waitFor({ state: "attached" });
    await page.evaluate((stored) => void Object.assign(localStorage, JSON.parse(stored)), corpus(name));
    await page.reload();
  };
  await restore("loaded-and-edited.json");
  await player.sees("#title", "Tag");
  await player.finds("red.runner", "a2");
  await player.move("d4-c3");
  assert.match(await player.source(), /step diagonal/);
  await page.click("#new");
  await player.sees("#games label", "Tag");

  await restore("own-rules.json");
  await player.sees("#paragraphs .tag", "Babka");
  await player.finds("red.pawn", "t8");
  await player.press("Edit", "#own-in-play");
  assert.equal(await page.locator("#sentence select").first().inputValue(), "5");
  await page.click("#rule-cancel");

  await page.goto(player.address + corpus("link.txt").trim());
  await player.sees("#notices", "from the link");
  await player.sees("#paragraphs .tag", "Babka");
  await player.finds("red.pawn", "t8");
});
