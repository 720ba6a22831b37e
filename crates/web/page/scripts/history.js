// The actions so far, in words.

import { byId, drawn, make } from "./dom.js";
import { say } from "./words.js";

/** Of what the bots have done since a person acted, so many events stay in the message. */
const LASTING_EVENTS = 2;

/**
 * @param {Die[]} dice
 */
export function describeThrow(dice) {
  return say("threw", { dice: dice.map(({ label }) => label).join(" + ") });
}

/**
 * @param {Step} step
 */
function describeStep({ action, dice }) {
  return action.sort === "roll" ? describeThrow(dice) : action.label;
}

/**
 * What a person's last action led to stays there while the bots play, so that it can be read.
 * @param {Step[]} steps
 * @param {(player: string) => boolean} isPerson
 */
export function newsOf(steps, isPerson) {
  const last = steps.at(-1);
  if (!last) return "";
  const own = steps.findLastIndex(({ player }) => isPerson(player));
  const since = steps.slice(own + 1, -1).flatMap(({ events }) => events.filter((it) => it.is_lasting));
  const earlier =
    own < 0 || steps[own] === last ? [] : [...steps[own].events, ...since.slice(-LASTING_EVENTS)];
  const events = [...earlier, ...last.events].map(({ text }) => text);
  return events.join(" ") || describeStep(last);
}

/**
 * @param {Game} game
 * @param {Step} step
 */
export function stepLine(game, step) {
  const player = game.players.find(({ name }) => name === step.player);
  const badges = Object.assign(drawn(player?.badges ?? "", "badges"), {
    role: "img",
    ariaLabel: player?.label,
  });
  const events = step.events.map(({ text }) => make("small", {}, text));
  return make("li", {}, badges, make("div", {}, describeStep(step), ...events));
}

/**
 * The latest is at the top.
 * @param {Game} game
 * @param {Step} step
 * @param {number} number
 */
export function addToHistory(game, step, number) {
  const line = stepLine(game, step);
  line.prepend(make("span", { className: "number" }, String(number)));
  byId("steps").prepend(line);
}

/**
 * @param {Game} game
 * @param {number} count how many actions were played before these, by other rules
 * @param {Step[]} steps
 */
export function showHistory(game, count, steps) {
  byId("steps").replaceChildren();
  if (count > 0) byId("steps").prepend(make("li", {}, make("b", {}, say("rules-changed", { count }))));
  steps.forEach((step, index) => addToHistory(game, step, count + index + 1));
}
