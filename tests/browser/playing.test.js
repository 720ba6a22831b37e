import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { CHASE, PROGRAM, sitDown } from "./support.js";

test("animal chess is played to the end by clicking, with a recruit on the way", async (t) => {
  const player = await sitDown(t, "animal-chess --set size=6");
  await player.move("c1-b1 d6-d5 d1-e2 d5-d4 b1-a1");
  await player.played(() => player.page.locator("#question").getByRole("button", { name: "horse" }).click());
  await player.finds("red.horse", "d1");
  await player.finds("red.man", "c1");
  await player.move("d4-e3 d1-e3");
  await player.sees("#status", "red wins");
});

test("Človeče is chosen in the dialog, and played to the end by clicking against a bot", async (t) => {
  const player = await sitDown(t, "");
  const { page } = player;
  await player.choose("clovece");
  await page.uncheck("#option-two_sets");
  // A short game: the dice are real.
  for (const [name, value] of Object.entries({ players: "2", side: "7", pieces: "1", tries: "10" })) {
    await page.fill(`#option-${name}`, value);
  }
  await page.selectOption("#seat-green", "random");
  await page.selectOption("#pace", "fast");
  await player.start();
  while ((await player.ready()) === "person") {
    await player.played(() => page.locator("#die:enabled, .spot.target").first().click());
  }
  await player.sees("#status", /(red|green) wins/);
  await page.locator('#board :is([data-at="red1"], [data-at="green1"])').waitFor();
});

test("a refused move lights up its paragraph, in either language", async (t) => {
  const player = await sitDown(t, "animal-chess");
  await player.ready();
  await player.point("d1");
  assert.deepEqual(
    await player.page.locator(".spot.target").evaluateAll((all) => all.map((it) => it.dataset.spot)),
    ["c2", "e2"],
  );
  await player.point("d2");
  await player.sees("#paragraphs .refusing", /^§3 .*dog/);
  await player.page.click("#language");
  await player.sees("#status", "Na ťahu je červený");
  await player.point("d1", "d2");
  await player.sees("#paragraphs .refusing", /^§3 Pes/);
});

test("a game outlasts a reload, is undone, saved for the command line, and loaded", async (t) => {
  const player = await sitDown(t, "animal-chess");
  const { page } = player;
  await player.move("e1-e2 d8-d7");
  await page.reload();
  await player.finds("blue.man", "d7");
  const saved = await player.download("#save");
  assert.match(execFileSync(PROGRAM, ["replay", saved], { encoding: "utf8" }), /d8-d7/);
  await page.click("#undo");
  await player.finds("blue.man", "d8");
  await page.setInputFiles("#saved-file", {
    name: "letter.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("Hello"),
  });
  await player.sees("#notices", "neither a saved game nor a rule file");
  await page.setInputFiles("#saved-file", saved);
  await player.finds("blue.man", "d7");
});

test("a hint points at a move that can be played", async (t) => {
  const player = await sitDown(t, "animal-chess");
  await player.ready();
  await player.page.click("#hint");
  await player.played(() => player.page.click(".spot.hinted.target"));
  await player.sees("#status", "Blue");
});

test("a promotion is asked on the board", async (t) => {
  const files = { "late.yaml": "format: 1\nextends: chess\nsetup: {pawn: {white: a7, black: h7}}\n" };
  const player = await sitDown(t, "late.yaml", { files });
  await player.ready();
  await player.point("a7", "b8");
  await player.page.locator("#question").getByRole("button", { name: "knight" }).click();
  await player.finds("white.knight", "b8");
});

test("a move is played by keyboard alone", async (t) => {
  const player = await sitDown(t, "animal-chess");
  const { keyboard } = player.page;
  await player.ready();
  await player.page.focus("#hint");
  for (const key of ["Tab", "ArrowRight", "Enter", "ArrowUp", "Enter"]) await keyboard.press(key);
  await player.finds("red.man", "e2");
  await player.page.locator('.spot.movable[data-spot="d8"]:focus').waitFor();
});

test("a house rule joins the rulebook, one that cannot be had says why, and a phone shows it all", async (t) => {
  const player = await sitDown(t, "clovece-classic --set players=3", {
    viewport: { width: 360, height: 800 },
  });
  const { page } = player;
  await player.ready();
  await page.click("#new");
  await page.click("#games :checked");
  await page.check("#with-teams");
  await player.sees("#objection", /four|4/);
  await page.uncheck("#with-teams");
  await page.locator("#objection").waitFor({ state: "hidden" });
  await page.check("#with-six-players");
  await player.start();
  await player.sees("#paragraphs .tag", /six/i);
  await page.locator('[data-cell="t47"]').first().waitFor({ state: "attached" });
  for (const tab of ["rules", "history", "workbench"]) {
    await page.click(`#${tab}-tab`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, tab);
  }
});

test("a click on the own piece beside the picked one picks that one", async (t) => {
  const player = await sitDown(t, "animal-chess");
  await player.ready();
  await player.point("e1", "d1");
  await player.page.locator('.spot.picked[data-spot="d1"]').waitFor();
  // The move that follows waits for any answer to the clicks before it.
  await player.page.evaluate(() => {
    const message = document.getElementById("message") ?? document.body;
    const note = () => message.className === "refusal" && (document.body.dataset.refused = "yes");
    new MutationObserver(note).observe(message, { attributes: true });
  });
  await player.point("e1", "d1");
  await player.played(() => player.point("c2"));
  await player.finds("red.dog", "c2");
  assert.equal(await player.page.getAttribute("body", "data-refused"), null);
});

test("another colour's waiting pawn is not entered", async (t) => {
  const player = await sitDown(t, "");
  await player.open({ game: "clovece-classic", position: "turn=red throw=6" });
  await player.point("reserve:blue.pawn", "t0");
  await player.sees("#message.refusal", "not one of yours");
  assert.equal(await player.page.locator("#steps li").count(), 0);
  await player.played(() => player.point("reserve:red.pawn", "t0"));
  await player.finds("red.pawn", "t0");
});

test("a corner that brings no recruit says why", async (t) => {
  const player = await sitDown(t, "");
  await player.open({
    game: "animal-chess",
    position: "turn=red b2=red.man d1=red.dog d8=blue.man reserve=red.horse",
  });
  await player.move("b2-a1");
  await player.sees("#message", /dog.*§11|§11.*dog/);
});

test("the loss of an animal can still be read after the bot has played", async (t) => {
  const player = await sitDown(t, "");
  const position = "turn=red g2=red.man c3=red.dog d8=blue.man";
  await player.open({ game: "animal-chess", position, seats: { blue: "random" } });
  await player.point("g2", "h1");
  await player.page.locator("#steps .number").nth(1).waitFor({ state: "attached" });
  await player.sees("#status", "Red to play");
  await player.sees("#message", /dog/);
});

test("Cancel gives the focus back", async (t) => {
  const files = { "late.yaml": "format: 1\nextends: chess\nsetup: {pawn: {white: a7, black: h7}}\n" };
  const player = await sitDown(t, "late.yaml", { files });
  await player.ready();
  await player.point("a7", "b8");
  await player.press("Cancel", "#question");
  await player.page.locator('.spot[data-spot="a7"]:focus').waitFor();
  await player.page.click("#new");
  await player.page.click("#cancel");
  await player.page.locator("#new:focus").waitFor();
});

test("a game's texts in a third language can be chosen", async (t) => {
  const text = CHASE.replace(
    "A runner steps straight.",
    "{en: A runner steps straight., de: Der Läufer geht gerade.}",
  );
  const player = await sitDown(t, "chase.yaml", { files: { "chase.yaml": text } });
  await player.page.selectOption("#text-language", "de");
  await player.sees("#paragraphs", "Der Läufer geht gerade.");
});
