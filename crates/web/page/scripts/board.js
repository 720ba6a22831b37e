// The picture of the board, with a button over each of its spots.

import { byId, make } from "./dom.js";
import { say } from "./words.js";

/** @typedef {Partial<Record<"last" | "movable" | "picked" | "target" | "hinted" | "refused", (string | null)[]>>} Marks */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** With more targets than this, full marks would hide the board. */
const MANY_TARGETS = 30;

/** @type {{spot: Spot, button: HTMLButtonElement}[]} */
let shown = [];

/**
 * @param {View} view
 * @param {(spot: Spot) => void} onPick
 */
export function drawBoard({ picture, size: [width, height], spots }, onPick) {
  byId("picture").innerHTML = picture;
  byId("board").style.setProperty("--ratio", String(width / height));
  // Buttons are kept where they can be, and the keyboard's focus with them.
  const old = shown;
  shown = spots.map((spot, index) => {
    const button = old[index]?.button ?? byId("spots").appendChild(make("button", {}));
    Object.assign(button.style, {
      left: `${(100 * spot.x) / width}%`,
      top: `${(100 * spot.y) / height}%`,
      width: `${(100 * spot.size) / width}%`,
      height: `${(100 * spot.height) / height}%`,
    });
    button.toggleAttribute("data-tall", spot.height > 1.2 * spot.size);
    button.dataset.spot = spot.key;
    button.title = spot.label;
    button.onclick = () => onPick(spot);
    button.onkeydown = (event) => steer(event, spot);
    return { spot, button };
  });
  for (const { button } of old.slice(spots.length)) button.remove();
}

/**
 * Tab stops only at what can be played. The arrow keys reach the rest.
 * @param {Marks} marks
 */
export function markBoard(marks) {
  const stops = new Set();
  byId("spots").toggleAttribute("data-crowded", (marks.target?.length ?? 0) > MANY_TARGETS);
  for (const { spot, button } of shown) {
    const names = Object.entries(marks).flatMap(([name, keys]) => (keys.includes(spot.key) ? [name] : []));
    const state = names.includes("target") ? say("canGo") : names.includes("movable") ? say("canMove") : "";
    button.className = ["spot", ...names, spot.piece ? "taken" : ""].join(" ");
    button.ariaLabel = state ? `${spot.label}, ${state}` : spot.label;
    button.ariaPressed = spot.piece ? String(names.includes("picked")) : null;
    button.tabIndex = state && !stops.has(spot.key) ? 0 : -1;
    if (state) stops.add(spot.key);
  }
  if (stops.size === 0 && shown.length > 0) shown[0].button.tabIndex = 0;
}

/**
 * Goes to the nearest spot in the direction of an arrow key.
 * @param {KeyboardEvent} event
 * @param {Spot} from
 */
function steer(event, from) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [right, down] = ARROWS[event.key];
  const ahead = shown.flatMap(({ spot, button }) => {
    const [x, y] = [spot.x - from.x, spot.y - from.y];
    const [along, across] = [x * right + y * down, Math.abs(x * down - y * right)];
    return along > 1 ? [{ button, cost: along + 2 * across }] : [];
  });
  ahead.sort((one, other) => one.cost - other.cost)[0]?.button.focus();
}
