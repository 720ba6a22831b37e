import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { browser, ONE_FILE, PROGRAM, sitDown } from "./support.js";

/** The width and the height inside the margins, in millimetres. */
const PAPERS = { A4: [180, 267], Letter: [186, 249] };
const BOOKS = [
  "animal-chess",
  "animal-chess --no-law --lang sk --with river",
  "animal-chess --no-law --no-examples --set size=10",
  "clovece --no-law",
  "clovece --lang sk --with bounce --with teams --set side=16",
  "clovece-classic --no-law --no-examples --with six-players",
];

/**
 * A script cannot see printed pages. Chromium breaks columns by the same rules, so each column stands for a page.
 * @param {number[]} paper
 */
function measurePages([width, height]) {
  const { body } = document;
  body.style.cssText = `width: ${width}mm; height: ${height}mm; margin: 0; columns: 1; column-gap: 0; column-fill: auto`;
  /** @type {HTMLElement} */ (document.querySelector(".sheet")).style.breakBefore = "column";
  const frame = { width: body.clientWidth, height: body.clientHeight };
  const boxes = (/** @type {string} */ selector) =>
    [...document.querySelectorAll(selector)].flatMap((it) => [...it.getClientRects()]);
  const pageOf = (/** @type {DOMRect} */ box) => Math.floor((box.left + box.right) / 2 / frame.width);
  /** @type {number[]} */
  const filled = [];
  for (const box of boxes("p, aside, li, tr, svg, figcaption")) {
    filled[pageOf(box)] = Math.max(filled[pageOf(box)] ?? 0, box.bottom / frame.height);
  }
  const torn = [...document.querySelectorAll("h2, h3")].filter((heading) => {
    const next = /** @type {Element} */ (heading.nextElementSibling);
    const parts = [...(next.querySelector("tbody tr, p, svg") ?? next).getClientRects()];
    return parts.some((box) => pageOf(box) !== pageOf(heading.getBoundingClientRect()));
  });
  return {
    filled: Array.from(filled, (share) => share ?? 0),
    torn: torn.map((heading) => heading.textContent),
    cell: Math.min(...boxes(".board [data-cell]").map((box) => box.width)),
    token: Math.max(...boxes(".tokens svg").map((box) => box.width)),
  };
}

// These pages come from the program, so one run is enough.
for (const book of ONE_FILE ? [] : BOOKS) {
  test(`the rulebook of ${book} prints well`, async (t) => {
    const words = ["rules", ...book.split(" "), "--format", "html"];
    const html = execFileSync(PROGRAM, words, { encoding: "utf8", maxBuffer: 1 << 26 });
    const page = await browser.newPage();
    t.after(() => page.close());
    await page.emulateMedia({ media: "print" });
    await page.setContent(html);
    for (const [name, paper] of Object.entries(PAPERS)) {
      const { filled, torn, cell, token } = await page.evaluate(measurePages, paper);
      assert.deepEqual(torn, [], name);
      assert.ok(filled.length > 2 && Math.min(...filled) > 0.25, `${name} pages are filled to ${filled}`);
      assert.ok(token <= cell && token > 0.7 * cell, `a piece of ${token} on a cell of ${cell}`);
    }
  });
}

test("the page says the rules in force", async (t) => {
  const player = await sitDown(t, "clovece --with bounce --set tries=5");
  await player.ready();
  const paragraphs = await player.page.locator("#paragraphs").textContent();
  assert.match(paragraphs ?? "", /has 5 tries.*overshoots its home\.Amended by §12 \(Bounce\)/);
});
