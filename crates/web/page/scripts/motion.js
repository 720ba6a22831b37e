// Moves that can be followed by eye.

import { byId } from "./dom.js";
import { kept } from "./store.js";

/** In milliseconds: one hop of a piece, or a third of a bot's pause. */
const BEATS = { slow: 320, normal: 170, fast: 0 };

/**
 * @param {number} beats
 */
export function pause(beats) {
  return new Promise((resolve) => setTimeout(resolve, beats * BEATS[kept.pace]));
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} beats
 * @param {FillMode} [fill]
 */
export async function animate(element, frames, beats, fill = "none") {
  const duration = beats * BEATS[kept.pace];
  if (duration === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.animate(frames, { duration, fill });
  await pause(beats);
}

/**
 * Carries the top piece of the spot `at` along some spots.
 * @param {View} view the one that is on the board
 * @param {string} at
 * @param {string[]} way
 * @param {FillMode} fill
 */
async function carry(view, at, way, fill) {
  const find = (/** @type {string} */ key) => view.spots.findLast((spot) => spot.key === key);
  const [home, points] = [find(at), way.flatMap((key) => find(key) ?? [])];
  const isThere = (/** @type {Element} */ piece) =>
    [
      piece.getAttribute("data-at"),
      `${piece.getAttribute("data-at")}:${piece.getAttribute("data-piece")}`,
    ].includes(at);
  const piece = [...byId("board").querySelectorAll(".piece")].findLast(isThere);
  if (!home || !piece || points.length < 2) return;
  piece.parentNode?.append(piece);
  const frames = points.map(({ x, y }) => ({
    translate: `${x - home.x}px ${y - home.y}px`,
    easing: "ease-in-out",
  }));
  await animate(piece, frames, Math.min(Math.max(points.length - 1, 2.2), 12), fill);
}

/**
 * The action itself, on the board as it was before.
 * @param {View} before
 * @param {Step} step
 */
export async function showAction(before, { action: { from, to }, through }) {
  if (from) await carry(before, from, [from, ...through, ...(to ? [to] : [])], "forwards");
}

/**
 * What the rules then sent elsewhere, on the board as it is after.
 * @param {View} after
 * @param {Step} step
 */
export async function showEffects(after, { sent }) {
  await Promise.all(sent.map(([from, to]) => carry(after, to, [from, to], "none")));
}
