import assert from "node:assert/strict";
import { test } from "node:test";
import { CHASE, fragmentOf, freshPage, Player, sitDown } from "./support.js";

const rule = (/** @type {string} */ title) =>
  `format: 1\noverlay: rest\ntitle: ${title}\nadd: [{name: rest, text: Pass., law: allow pass}]\n`;

test("a link carries the edited game and its options, and the position only if wished", async (t) => {
  const sender = await sitDown(t, "animal-chess --set size=6 --with river");
  await sender.move("c1-b1");
  await sender.edit("en: Animal chess", "en: Our chess");
  await sender.sees("#title", "Our chess");
  await sender.page.click("#share");
  const plain = await sender.link();
  await sender.page.check("#with-position");
  const withPosition = await sender.link();

  const receiver = new Player(await freshPage(t, sender.address), sender.folder, sender.address);
  await receiver.page.goto(plain);
  await receiver.sees("#title", "Our chess");
  await receiver.sees("#paragraphs .tag", "The river");
  await receiver.finds("red.man", "c1");
  await receiver.page.click("#share");
  await receiver.page.fill("#received", ` ${withPosition}. `);
  await receiver.page.click("#open-link");
  await receiver.finds("red.man", "b1");
  await receiver.move("d6-d5");
  await receiver.page.reload();
  await receiver.finds("blue.man", "d5");
});

test("a link overwrites neither the receiver's game, nor edits, nor a house rule of the same name", async (t) => {
  const player = await sitDown(t, "");
  const { page } = player;
  await player.open({ game: "animal-chess", overlays: ["rest.yaml"], files: { "rest.yaml": rule("Mine") } });
  await player.move("e1-e2");
  await player.edit("en: Animal chess", "en: My chess");
  await player.sees("#title", "My chess");

  const theirs = { game: "animal-chess", overlays: ["rest.yaml"], files: { "rest.yaml": rule("Theirs") } };
  await page.goto(player.address + fragmentOf(theirs));
  await player.sees("#title", "Animal chess");
  await page.click("#rules-tab");
  await player.sees("#paragraphs .tag", "Theirs");
  await player.press("Back to it");
  await player.sees("#title", "My chess");
  await player.sees("#paragraphs .tag", "Mine");
  await player.finds("red.man", "e2");
  await player.sees("#own-in-play", "Theirs");
});

test("a damaged or oversized link gets a message, and its text stays text", async (t) => {
  const player = await sitDown(t, "animal-chess");
  const markup = "<img src=x><marquee>";
  const good = fragmentOf({ game: "chess" });
  await player.move("e1-e2");
  for (const [fragment, message] of [
    [good.slice(0, -6), "damaged"],
    [`#game1=${"A".repeat(70_000)}`, "too large"],
    [`#${markup}`, "damaged"],
    [fragmentOf({ game: "big.yaml", files: { "big.yaml": " ".repeat(5 << 20) } }), "too large"],
    [good.replace("game1", "game2"), "newer"],
    [fragmentOf({ game: "chess", position: markup }), "does not fit"],
    [fragmentOf({ game: markup }), /./],
  ]) {
    await player.page.goto(player.address + fragment);
    await player.sees("#notice-error", message);
    assert.equal(await player.page.locator('img[src="x"], marquee').count(), 0);
    await player.press("Close", "#notice-error");
  }
  await player.finds("red.man", "e2");

  const files = { [`${markup}.yaml`]: CHASE, "rest.yaml": rule(markup) };
  await player.open({ game: `${markup}.yaml`, overlays: ["rest.yaml"], files });
  await player.sees("#own-in-play", markup);
  await player.page.click("#new");
  await player.sees("#own-house-rules", markup);
  assert.equal(await player.page.locator('img[src="x"], marquee').count(), 0);
});
