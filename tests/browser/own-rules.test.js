import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { freshPage, Player, PROGRAM, sitDown } from "./support.js";

test("a newcomer adds two house rules, plays by them, and sends them to a fresh browser", async (t) => {
  const player = await sitDown(t, "");
  const { page } = player;
  await player.choose("clovece-classic");
  await page.fill("#option-players", "2");
  await player.pickSentence("throw-again");
  await page.locator("#sentence select").first().selectOption("5");
  await player.sees("#trial-effect.found", /With your rule: Red to throw.*Without it: Green to throw/);
  await player.keepRule();
  await page.locator("#own-house-rules :checked").waitFor();
  await player.start();

  await player.pickSentence("landing-back");
  await player.point("t5");
  await page.click("#picking-done");
  await page.locator("#sentence select").last().selectOption({ label: "to wait" });
  await page.fill("#rule-title", "The ditch");
  await player.keepRule();
  await player.sees("#paragraphs .tag", "The ditch");

  const fallIn = async (/** @type {Player} */ who) => {
    await who.throwA(5);
    await who.move("t0-t5");
    await who.sees("#status", "Red to throw");
    assert.equal(await who.page.locator('#board .piece[data-at="t5"]').count(), 0);
  };
  await page.click("#share");
  const link = await player.link();
  await page.click("#close-links");
  await fallIn(player);

  const receiver = new Player(await freshPage(t, player.address), player.folder, player.address);
  await receiver.page.goto(link);
  await fallIn(receiver);
  await receiver.page.locator("#own-in-play .row", { hasText: "The ditch" }).getByRole("button").click();
  await receiver.sees("#sentence", "lands");
});

test("an example is set up on the board, and the command line runs it from the downloaded file", async (t) => {
  const player = await sitDown(t, "clovece-classic");
  const { page } = player;
  await player.pickSentence("throw-again");
  await page.locator("#sentence select").first().selectOption("2");
  await page.locator('#own-rule[aria-busy="false"] #trial-effect.found').waitFor();
  await page.click("#trial-arrange");
  await player.sees("#trial-advice", "on which it is to stand");
  await player.point("t10", "t17");
  await page.locator('#rule-board [data-piece="blue.pawn"][data-at="t17"]').waitFor();
  await page.selectOption("#trial-turn", "blue");
  await page.click("#trial-play");
  await player.sees("#trial-advice", "Blue to throw");
  await player.press("Thrown: 2");
  await player.sees("#trial-advice", "Choose a move");
  await player.point("t17", "t18");
  await player.sees("#trial-advice", "§2a");
  await player.point("t19");
  await player.sees("#trial-effect", /With your rule:.*Blue to throw.*Without it: Green to throw/);
  await page.click("#keep-example");
  await player.sees("#keep-example", "is kept");

  await page.click("#rule-playtest");
  await player.sees("#rule-report .verdict", /fewer turns|shorter/);
  const file = await player.download("#rule-download");
  const run = (/** @type {string[]} */ ...words) => execFileSync(PROGRAM, words, { encoding: "utf8" });
  assert.match(run("check", file), /: ok/);
  assert.match(run("test", file), /passed/);
  assert.match(run("rules", "clovece-classic", "--with", file), /t17-t19/);
  assert.match(run("moves", "clovece-classic", "--with", file, "2", "t0-t2"), /Red throws again/);

  await player.keepRule();
  await player.press("Edit", "#own-in-play");
  await page.locator('#rule-board [data-piece="blue.pawn"][data-at="t19"]').waitFor();
  await page.locator("#sentence select").first().selectOption("3");
  await player.sees("#rule-note", "no longer holds");
});

test("an own house rule stays listed when unticked, and is edited, deleted and loaded again", async (t) => {
  const player = await sitDown(t, "clovece-classic");
  const { page } = player;
  await player.pickSentence("throw-again");
  await page.fill("#rule-title", "Babka");
  await player.keepRule();
  await page.uncheck("#own-in-play input");
  await page.locator("#paragraphs .tag").waitFor({ state: "detached" });
  await page.reload();
  await page.check("#own-in-play input");

  await player.sees("#paragraphs .tag", "Babka");
  await player.press("Edit", "#own-in-play");
  await page.locator("#sentence select").first().selectOption("3");
  const file = await player.download("#rule-download");
  await player.keepRule();
  await player.sees("#paragraphs li:has(.tag)", /3.*Babka/);

  await player.press("Edit", "#own-in-play");
  await page.click("#rule-delete");
  await page.locator("#paragraphs .tag").waitFor({ state: "detached" });
  await page.setInputFiles("#saved-file", file);
  await player.press("Play by it");
  await player.sees("#paragraphs li:has(.tag)", /3.*Babka/);
});

test("a rule for any game can be written as text, and is tried in the same way", async (t) => {
  const player = await sitDown(t, "morris");
  const { page } = player;
  await page.click("#add-at-table");
  await page.click("#rule-as-text");
  await player.sees("#trial-effect", /Only your rule allows/);
  await player.type(
    "format: 1\noverlay: mine\nadd: [{name: rest, text: Rest., law: alow pass}]\n",
    "#rule-editor",
  );
  await player.sees("#rule-problems", "allow");
  await player.type(
    "format: 1\noverlay: mine\nadd: [{name: rest, text: Rest., law: allow pass}]\n",
    "#rule-editor",
  );
  await player.keepRule();
  await player.played(() => page.click("#pass"));
});

test("ticking an earlier version of a rule unticks the later one", async (t) => {
  const player = await sitDown(t, "clovece-classic");
  const { page } = player;
  await player.pickSentence("throw-again");
  const file = await player.download("#rule-download");
  await page.locator("#sentence select").first().selectOption("3");
  await player.keepRule();
  await player.sees("#paragraphs li:has(.tag)", "throw of 3");
  await page.setInputFiles("#saved-file", file);
  await player.sees("#own-in-play", "throw of 5");
  await player.press("Play by it");
  await player.sees("#paragraphs li:has(.tag)", "throw of 5");
  assert.equal(await page.locator("#paragraphs .tag").count(), 1);
});

test("a smaller board says that a rule loses cells, and the rule can still be edited", async (t) => {
  const player = await sitDown(t, "animal-chess");
  const { page } = player;
  await player.pickSentence("closed-cells");
  await player.point("c3");
  await player.sees("#sentence", "(1)");
  await player.point("g7");
  await player.sees("#sentence", "(2)");
  await player.keepRule();
  await page.locator("#paragraphs .tag").waitFor();
  await page.click("#new");
  await page.locator("#reseat").waitFor();
  await page.selectOption("#option-size", "6");
  await player.sees("#lost-cells", "larger board");
  assert.equal(await page.isVisible("#reseat"), false);
  await player.press("Edit", "#own-house-rules");
  await player.sees("#rule-note", "not on this board");
  await player.sees("#sentence", "(1)");
});
