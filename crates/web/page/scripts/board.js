// The picture of a board, with a button over each of its spots.

import { make } from "./dom.js";
import { say } from "./words.js";

/** @typedef {Partial<Record<"last" | "movable" | "picked" | "target" | "hinted" | "refused", (string | null)[]>>} Marks */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** With more targets than this, full marks would hide the board. */
const MANY_TARGETS = 30;
/** In pixels: what a finger hits with ease, and the smallest cell that needs no help. */
const FINGER = 44;
const SMALL_CELL = 30;

export class Board {
  /** @type {{spot: Spot, button: HTMLButtonElement}[]} */
  shown = [];
  /** The smallest spot's share of the board's width. */
  cellShare = 1;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} zoom a button that shows only while the cells are small
   * @param {(spot: Spot) => unknown} onPick
   */
  constructor(root, zoom, onPick) {
    this.root = root;
    this.zoom = zoom;
    this.picture = make("div", { className: "picture", ariaHidden: "true" });
    this.spots = make("div", { className: "spots" });
    const canvas = make("div", { className: "canvas" }, this.picture, this.spots);
    root.prepend(make("div", { className: "viewport" }, canvas));
    canvas.onclick = (event) => {
      const spot = this.meantBy(event);
      if (spot) onPick(spot);
    };
    zoom.onclick = () => {
      zoom.ariaPressed = String(zoom.ariaPressed !== "true");
      this.fit();
      this.spots.querySelector(".picked, .movable")?.scrollIntoView({ block: "nearest", inline: "center" });
    };
    new ResizeObserver(() => this.fit()).observe(root);
  }

  fit() {
    const cell = this.cellShare * this.root.clientWidth;
    this.zoom.hidden = cell === 0 || cell >= SMALL_CELL;
    const isZoomed = !this.zoom.hidden && this.zoom.ariaPressed === "true";
    this.root.classList.toggle("zoomed", isZoomed);
    this.root.style.setProperty("--zoom", String(isZoomed ? FINGER / cell : 1));
  }

  /**
   * A finger that just misses a small marked spot means that one, and a click between two spots the nearer.
   * @param {MouseEvent} event
   */
  meantBy(event) {
    const hit = this.shown.find(({ button }) => button === event.target);
    const measured = this.shown.map(({ spot, button }) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const distance = Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
      return { spot, width, distance, isMarked: button.matches(".target, .movable") };
    });
    measured.sort((one, other) => one.distance - other.distance);
    const isFinger = event instanceof PointerEvent && event.pointerType === "touch";
    const marked = measured.find((it) => it.isMarked && it.width < SMALL_CELL && it.distance < FINGER / 2);
    if (isFinger && marked && !hit?.button.matches(".target, .movable")) return marked.spot;
    return hit?.spot ?? measured.find((it) => it.distance < Math.max(0.75 * it.width, FINGER / 2))?.spot;
  }

  /**
   * @param {View} view
   */
  draw({ picture, size: [width, height], spots }) {
    this.picture.innerHTML = picture;
    this.root.style.setProperty("--ratio", String(width / height));
    // Buttons are kept where they can be, and the keyboard's focus with them.
    const old = this.shown;
    this.shown = spots.map((spot, index) => {
      const button = old[index]?.button ?? this.spots.appendChild(make("button", {}));
      Object.assign(button.style, {
        left: `${(100 * spot.x) / width}%`,
        top: `${(100 * spot.y) / height}%`,
        width: `${(100 * spot.size) / width}%`,
        height: `${(100 * spot.height) / height}%`,
      });
      button.toggleAttribute("data-tall", spot.height > 1.2 * spot.size);
      button.dataset.spot = spot.key;
      button.title = spot.label;
      button.onkeydown = (event) => this.steer(event, spot);
      return { spot, button };
    });
    for (const { button } of old.slice(spots.length)) button.remove();
    this.cellShare = Math.min(1, ...spots.filter(isCell).map(({ size }) => size / width));
    this.fit();
    this.mark({});
  }

  /**
   * Tab stops only at what can be played. The arrow keys reach the rest.
   * @param {Marks} marks
   */
  mark(marks) {
    const stops = new Set();
    this.spots.toggleAttribute("data-crowded", (marks.target?.length ?? 0) > MANY_TARGETS);
    for (const { spot, button } of this.shown) {
      const names = Object.entries(marks).flatMap(([name, keys]) => (keys.includes(spot.key) ? [name] : []));
      const state = names.includes("target")
        ? say("can-go")
        : names.includes("movable")
          ? say("can-move")
          : "";
      button.className = ["spot", ...names, spot.piece ? "taken" : ""].join(" ");
      button.ariaLabel = state ? `${spot.label}, ${state}` : spot.label;
      button.ariaPressed = spot.piece || names.includes("picked") ? String(names.includes("picked")) : null;
      button.tabIndex = state && !stops.has(spot.key) ? 0 : -1;
      if (state) stops.add(spot.key);
    }
    if (stops.size === 0 && this.shown.length > 0) this.shown[0].button.tabIndex = 0;
  }

  /**
   * @param {string | undefined} key
   */
  focus(key) {
    this.shown.find(({ spot }) => spot.key === key)?.button.focus({ preventScroll: true });
  }

  /**
   * Goes to the nearest spot in the direction of an arrow key.
   * @param {KeyboardEvent} event
   * @param {Spot} from
   */
  steer(event, from) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key];
    const ahead = this.shown.flatMap(({ spot, button }) => {
      const [x, y] = [spot.x - from.x, spot.y - from.y];
      const [along, across] = [x * right + y * down, Math.abs(x * down - y * right)];
      return along > 1 ? [{ button, cost: along + 2 * across }] : [];
    });
    ahead.sort((one, other) => one.cost - other.cost)[0]?.button.focus();
  }
}

/**
 * The other spots are the places of pieces off the board.
 * @param {Spot} spot
 */
export function isCell({ key }) {
  return !key.includes(":");
}

/**
 * The cells to mark after an action.
 * @param {Step[]} steps
 */
export function lastCells(steps) {
  const last = steps.findLast(({ action }) => action.from !== null || action.to !== null);
  return last ? [last.action.from, last.action.to].filter((key) => !key?.includes(":")) : [];
}
