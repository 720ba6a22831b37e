import assert from "node:assert/strict";
import { test } from "node:test";
import { CHASE, sitDown } from "./support.js";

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
  assert.equal(await player.source(), CHASE.replace("orthogonal", "diagonal"));
});

test("an error is shown at its place, and the last good game stays playable", async (t) => {
  const player = await sitDown(t, "chase.yaml", { files });
  await player.ready();
  await player.edit("move runner", "move runer");
  await player.sees("#problems", /chase\.yaml:11:21.*did you mean `runner`/);
  assert.equal(await player.page.textContent("#editor .cm-problem"), "runer");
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
  await player.type(CHASE.replaceAll("blue", "green").replace("a1, g", "b1, g"));
  await player.sees("#notices", "does not fit");
  await player.finds("red.runner", "a2");
  await player.page.getByRole("button", { name: "Start anew" }).click();
  await player.finds("green.runner", "d4");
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
  await assertText("#title", "#about", "#paragraphs", ".ruling", "#status", "#players", "#board");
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

test("the editor keeps the indent, completes the law and explains a word", async (t) => {
  const player = await sitDown(t, "chase.yaml", { files });
  const { page } = player;
  await page.click("#workbench-tab");
  await page.locator(".cm-line", { hasText: "text: Whoever" }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.type("ruli");
  await page.locator(".cm-tooltip-autocomplete li", { hasText: "ruling" }).click();
  await page.keyboard.type("Žiadny.");
  assert.match(await player.source(), /wins\.\n {4}ruling: Žiadny\.\n/);
  await page.locator("#health:not(.untried) ~ #judged:not(.old)").waitFor();
  await page.locator(".cm-line span", { hasText: /^allow$/ }).hover();
  await player.sees(".cm-help", /allow.+/);
});

test("a report and the examples are marked as old once the text or the game is another", async (t) => {
  const player = await sitDown(t, "chase.yaml", { files });
  const { page } = player;
  const playtest = async () => {
    await page.click("#playtest");
    await page.locator("#report:not(.old) .verdict").waitFor();
  };
  await page.click("#workbench-tab");
  await playtest();
  await player.edit("orthogonal", "diagonal");
  await player.sees("#report.old", "This result is old");
  await playtest();
  await page.locator("#judged:not(.old) .failed").waitFor();
  await player.edit("move runner", "move runer");
  await player.sees("#health", "have an error");
  await player.sees("#judged.old .old-note", "These results are old");

  await player.edit("runer", "runner");
  await page.locator("#report:not(.old) .verdict").waitFor();
  await page.setInputFiles("#saved-file", player.write("tag.yaml", CHASE.replace("Chase", "Tag")));
  await player.sees("#title", "Tag");
  await player.sees("#report.old", "This result is old");
});

test("a long playtest shows its progress, lets one play on, and can be stopped", async (t) => {
  const player = await sitDown(t, "go --set size=19");
  const { page } = player;
  await page.click("#workbench-tab");
  await page.click("#playtest");
  await page.locator("#report progress[value]").waitFor();
  await player.played(() => player.point("d4"));
  await player.press("Stop", "#report");
  await page.locator("#playtest:enabled").waitFor();
  assert.equal(await page.locator("#report *").count(), 0);
});

test("an option that was set and is then renamed is dropped", async (t) => {
  const text = `${CHASE}options: {long: {default: false}}\n`;
  const player = await sitDown(t, "chase.yaml --set long=true", { files: { "chase.yaml": text } });
  await player.edit("{long:", "{far:");
  await player.sees("#health", "on the table");
  await player.page.click("#new");
  await player.page.locator("#option-far").waitFor();
  await player.start();
});

test("what Download gives, Load takes", async (t) => {
  const player = await sitDown(t, "clovece-classic");
  const { page } = player;
  await player.edit("Človeče, nehnevaj sa (the classic game)", "Ours");
  await player.sees("#title", "Ours");
  const game = await player.source();
  await page.selectOption("#file", "clovece-base.yaml");
  const base = (await player.source()).replace("A 6 brings", "A six brings");

  await page.click("#new");
  await player.choose("kalah");
  await player.start();
  const asNotepadSavesIt = Buffer.from(`\ufeff${game.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.setInputFiles("#saved-file", player.write("clovece-classic (1).yaml", asNotepadSavesIt));
  await player.sees("#title", "Ours");
  await page.setInputFiles("#saved-file", player.write("clovece-base.yaml", base));
  await page.click("#rules-tab");
  await player.sees("#paragraphs", "A six brings");
});
