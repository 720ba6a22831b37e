// What only the static site has: it opens again with no network.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { freshPage, ONE_FILE, Player } from "./support.js";

const TYPES = {
  "/games/": ["index.html", "text/html"],
  "/games/service-worker.js": ["service-worker.js", "text/javascript"],
};

test("the site works in a folder of a web host, and offline after the first visit", async (t) => {
  const host = createServer(({ url }, response) => {
    const [name, type] = Object.entries(TYPES).find(([path]) => path === url)?.[1] ?? [];
    if (!name) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": type, "cache-control": "no-store" });
    response.end(readFileSync(join(dirname(ONE_FILE ?? ""), name)));
  });
  t.after(() => host.close());
  await once(host.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (host.address()).port}/games/`;
  const page = await freshPage(t, address);
  const player = new Player(page, "", address);
  await page.goto(address);
  await player.choose("animal-chess");
  await player.start();
  await player.move("e1-e2");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

  host.close();
  host.closeAllConnections();
  await page.reload();
  await player.move("d8-d7");
  await player.finds("red.man", "e2");
});
