// What only `pravidla serve` has: files on disk, and a server that may be gone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CHASE, folderWith, freshPage, Player, sitDown, startServer } from "./support.js";

const files = { "chase.yaml": CHASE };

test("the page follows the file on disk, and never writes it", async (t) => {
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
  assert.equal(readFileSync(join(player.folder, "chase.yaml"), "utf8"), CHASE.replace("Chase", "Tag"));
});

test("a conflict with the disk outlasts a reload, and either way out of it can be undone", async (t) => {
  const player = await sitDown(t, "chase.yaml", { files });
  await player.edit("Chase", "Mine");
  await player.sees("#title", "Mine");
  player.write("chase.yaml", CHASE.replace("Chase", "Theirs"));
  await player.sees("#notices", "has changed on disk");
  await player.page.reload();
  await player.sees("#title", "Mine");
  await player.press("Take the one on disk");
  await player.sees("#title", "Theirs");
  await player.press("Bring it back");
  await player.sees("#title", "Mine");

  player.write("chase.yaml", CHASE.replace("Chase", "Latest"));
  await player.press("Keep mine");
  await player.page.click("#revert");
  await player.sees("#title", "Latest");
});

test("a bot and an edit go on when the server is back", async (t) => {
  const folder = folderWith(t, files);
  let server = await startServer(t, folder, "chase.yaml");
  const restart = async () =>
    (server = await startServer(t, folder, "chase.yaml", new URL(server.address).port));
  const page = await freshPage(t, server.address);
  const player = new Player(page, folder, server.address);
  await page.goto(server.address);
  await player.ready();
  await page.click("#new");
  await page.selectOption("#seat-blue", "random");
  await page.selectOption("#pace", "slow");
  await page.click("#reseat");

  await player.point("a1", "a2");
  await player.sees("#status", "Blue");
  await server.stop();
  await player.sees("#notices", "does not answer");
  await restart();
  await player.sees("#status", "Red");

  await page.click("#workbench-tab");
  await page.locator("#examples li").waitFor();
  await server.stop();
  await player.edit("Chase", "Tag");
  await player.sees("#notices", "does not answer");
  await player.sees("#health", "not been tried");
  await restart();
  await player.sees("#title", "Tag");
  await player.sees("#health", "on the table");
});

test("a given house rule stays listed when it is unticked", async (t) => {
  const rule = "format: 1\noverlay: rest\ntitle: Rest\nadd: [{name: rest, text: Pass., law: allow pass}]\n";
  const player = await sitDown(t, "chase.yaml --with rest.yaml", { files: { ...files, "rest.yaml": rule } });
  const tick = player.page.locator('[id="with-rest.yaml"]');
  await player.ready();
  await player.page.click("#new");
  await tick.uncheck();
  await player.start();
  await player.page.click("#new");
  await tick.check();
  await player.start();
  await player.sees("#paragraphs .tag", "Rest");
});
