import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sitDown } from "./support.js";

const TWO_WAYS = `format: 1
equipment:
  colours: [red, blue]
  grid: {files: 5, ranks: 5}
  pieces: {man: {}}
setup: {man: {red: c1, blue: [b2, d2, b4, d4]}}
rules:
  - name: moving
    text: A man jumps forward as often as he likes, and captures what he passes.
    law: |
      allow move man by jump 2 forward diagonal repeated over enemy do capture enemy in passed
      allow pass
`;

test("the games are offered by family, and a board has its legend and its dice", async (t) => {
  const player = await sitDown(t, "");
  const { page } = player;
  await player.sees("#games h3", "Race games");
  assert.equal(await page.locator("#games input").first().inputValue(), "clovece");
  await page.locator('#games label:has([value="royal-ur"]) svg').waitFor();
  await player.choose("royal-ur");
  await player.start();
  await player.sees("#legend li", "rosette");
  await player.played(() => page.click("#die"));
  assert.equal(await page.locator("#die svg").count(), 4);
});

test("a pit is chosen by a click on it", async (t) => {
  const player = await sitDown(t, "kalah");
  await player.played(() => player.page.locator(".spot.movable").first().click());
  assert.equal(await player.page.locator('.spot[title*="5×"]').count(), 4);
});

test("a game with no board is played with buttons, and shows its scores", async (t) => {
  const files = { "dare.yaml": readFileSync("dare.yaml", "utf8") };
  const player = await sitDown(t, "dare.yaml", { files });
  await player.played(() => player.page.click("#die"));
  const thrown = await player.page.getAttribute("#die", "title");
  await player.played(() => player.page.locator("#named").getByRole("button", { name: "hold" }).click());
  await player.sees("#players .score", `score: ${thrown}`);
});

test("a person picks between two moves with the same ends", async (t) => {
  const player = await sitDown(t, "ways.yaml", { files: { "ways.yaml": TWO_WAYS } });
  await player.ready();
  await player.point("c1", "c5");
  await player.played(() => player.page.locator("#question").getByRole("button", { name: "via b2" }).click());
  await player.finds("blue.man", "d2");
  assert.equal(await player.page.locator('#board [data-at="b2"]').count(), 0);
});

test("a die that has been played is dimmed", async (t) => {
  const player = await sitDown(t, "backgammon");
  const { page } = player;
  await player.played(() => page.click("#die"));
  await page.locator(".spot.movable").last().click();
  await player.played(() => page.locator(".spot.target").first().click());
  assert.equal(await page.locator("#die .spent").count(), 1);
  assert.match((await page.getAttribute("#die", "title")) ?? "", /\(played\)/);
});
