// The dice.

import { byId, drawn } from "./dom.js";
import { animate } from "./motion.js";
import { say } from "./words.js";

/**
 * @param {Game} game
 * @param {Die[]} dice none before the first throw
 */
export function showDice(game, dice) {
  const thrown = dice.map(({ picture, is_spent }) => drawn(picture, is_spent ? "spent" : ""));
  byId("die").replaceChildren(...(dice.length > 0 ? thrown : game.unthrown_dice.map((it) => drawn(it))));
  byId("die").title = dice
    .map(({ label, is_spent }) => (is_spent ? say("spent", { face: label }) : label))
    .join(", ");
}

/**
 * @param {Game} game
 * @param {Die[]} dice
 */
export async function throwDice(game, dice) {
  showDice(game, []);
  const tumble = [
    { rotate: "0deg", scale: 1 },
    { rotate: "230deg", scale: 1.3, translate: "0.5rem -0.4rem" },
    { rotate: "360deg", scale: 1 },
  ];
  await Promise.all([...byId("die").children].map((die) => animate(die, tumble, 2.5)));
  showDice(game, dice);
}
