// The dice.

import { byId, drawn } from "./dom.js";
import { animate } from "./motion.js";

const [MIDDLE, TWO, FOUR] = ["M50 50h.1", "M28 72h.1M72 28h.1", "M28 72h.1M72 28h.1M28 28h.1M72 72h.1"];
const PIPS = ["", MIDDLE, TWO, TWO + MIDDLE, FOUR, FOUR + MIDDLE, `${FOUR}M28 50h.1M72 50h.1`];

/**
 * @param {number | null} value nothing before the first throw
 */
function face(value) {
  const pips = PIPS[value ?? 0];
  const sign = pips
    ? `<path d="${pips}" stroke="#2e2620" stroke-width="17" stroke-linecap="round"/>`
    : `<text x="50" y="69" font-size="54" font-weight="bold" text-anchor="middle">${value ?? "?"}</text>`;
  return drawn(`<svg viewBox="0 0 100 100"><rect width="100" height="100" fill="#fff"/>${sign}</svg>`);
}

/**
 * @param {number[]} faces
 */
export function showDice(faces) {
  byId("die").replaceChildren(...(faces.length > 0 ? faces.map(face) : [face(null)]));
}

/**
 * @param {number[]} faces
 */
export async function throwDice(faces) {
  showDice([]);
  const tumble = [
    { rotate: "0deg", scale: 1 },
    { rotate: "230deg", scale: 1.3, translate: "0.5rem -0.4rem" },
    { rotate: "360deg", scale: 1 },
  ];
  await animate(byId("die"), tumble, 2.5);
  showDice(faces);
}
