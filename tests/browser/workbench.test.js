import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sitDown } from "./support.js";

const CHASE = `format: 1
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
const files = { "chase.yaml": CHASE };

test("an edit takes effect in the game in progress, and its examples are judged", async (t) => {
  const player = await sitDown(t, "chase.yaml", { files });
  await player.move("a1-a2");
  await player.point("d4", "c3");
  await player.sees("#paragraphs .refusing", "A runner steps straight.");
  await player.page.click("#workbench-tab");
  await player.page.locator("#examples .passed svg").waitFor();

  await player.edit("orthogonal", "diagonal");
  await player.sees("#examples .failed", "a1-b2");
  await player.move("d4-c3");
  await player.finds("red.runner", "a2");
  await player.page.reload();
  await player.finds("blue.runner", "c3");
  assert.equal(
    readFileSync(await player.download("#download"), "utf8"),
    CHASE.replace("orthogonal", "diagonal"),
  );
  assert.equal(readFileSync(join(player.folder, "chase.yaml"), "utf8"), CHASE);
});

test("an error is shown at its place, and the last good game stays playable", async (t) => {
  const player = await sitDown(t, "chase.yaml", { files });
  await player.ready();
  await player.edit("move runner", "move runer");
  await player.sees("#problems", /chase\.yaml:11:21.*did you mean `runner`/);
  assert.equal(await player.page.textContent("#lines .error mark"), "runer");
  await player.move("a1-a2");
  await player.page.reload();
  await player.sees("#health", "have an error");
  await player.move("d4-d3");
});

test("a change that the position cannot take loses nothing until it is asked to", async (t) => {
  const player = await sitDown(t, "chase.yaml", { files });
  await player.move("a1-a2");
  await player.edit("  colours: [red, blue]", "  colours: [red, blue]\n  dice: {faces: 1 to 6}");
  await player.page.locator("#die:enabled").waitFor();
  await player.page.fill("#source", CHASE.replaceAll("blue", "green").replace("a1, g", "b1, g"));
  await player.sees("#notices", "does not fit");
  await player.finds("red.runner", "a2");
  await player.page.getByRole("button", { name: "Start anew" }).click();
  await player.finds("green.runner", "d4");
});

test("the page follows the file on disk, but never over an edit of its own", async (t) => {
  const player = await sitDown(t, "chase.yaml", { files });
  await player.move("a1-a2");
  player.write("chase.yaml", "format: [");
  await player.sees("#notices", "have an error");
  await player.move("d4-d3");
  player.write("chase.yaml", CHASE.replace("Chase", "Tag"));
  await player.sees("#title", "Tag");
  await player.finds("blue.runner", "d3");

  await player.edit("Tag", "Mine");
  await player.sees("#title", "Mine");
  player.write("chase.yaml", CHASE.replace("Chase", "Theirs"));
  await player.sees("#notices", "has changed on disk");
  assert.match(await player.page.inputValue("#source"), /Mine/);
  await player.page.getByRole("button", { name: "Take the one on disk" }).click();
  await player.sees("#title", "Theirs");
});

test("one button playtests the edit against the original", async (t) => {
  const player = await sitDown(t, "chase.yaml", { files });
  await player.ready();
  await player.edit("orthogonal", "[orthogonal, diagonal]");
  await player.page.click("#playtest");
  await player.page.locator("#report figure svg").first().waitFor();
  assert.equal(await player.page.locator("#report .variants li").count(), 2);
});

test("markup in a rule file stays text", async (t) => {
  const markup = `</text></svg><img src=x onerror=alert(1)><marquee>`;
  const text = `${CHASE}about: ${markup}
words: {runner: ${markup}, red: ${markup}}
options: {long: {default: false, text: ${markup}}}
`
    .replace("Chase", markup)
    .replace("letter: R", `icon: ${markup}`)
    .replace("A runner steps straight.", `${markup}\n    ruling: ${markup}`)
    .replace("- refused", `- text: ${markup}\n        refused`);
  const player = await sitDown(t, "chase.yaml", { files: { "chase.yaml": text } });
  const { page } = player;
  const assertText = async (/** @type {string[]} */ ...selectors) => {
    for (const selector of selectors) await player.sees(selector, markup);
    assert.equal(await page.locator('img[src="x"], marquee').count(), 0);
  };
  await assertText("#title", "#about", "#paragraphs", ".ruling", "#status", "#players", "#picture");
  await player.move("a1-a2");
  await player.point("d4", "c3");
  await assertText("#message");

  const [printed] = await Promise.all([page.waitForEvent("popup"), page.click("#print")]);
  await printed.locator("h1", { hasText: markup }).waitFor();
  assert.equal(await printed.locator('img[src="x"], marquee').count(), 0);
  await printed.close();

  await page.click("#history-tab");
  await assertText("#steps");
  await page.click("#workbench-tab");
  await page.click("#playtest");
  await assertText("#examples", "#report");
  await player.edit("format: 1", `format: 1\n${markup}: 1`);
  await assertText("#problems");
  await page.click("#new");
  await assertText("#games", "#setup");
});
