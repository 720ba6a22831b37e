// The lines under the board: what has happened, what to do next, and why a move is refused.

import { byId, make } from "./dom.js";
import { lightParagraphs } from "./panels.js";

/**
 * @param {string} news
 * @param {string} [advice]
 */
export function tell(news, advice = "") {
  byId("message").className = "";
  byId("message").replaceChildren(make("p", {}, news), make("p", { className: "advice" }, advice));
}

/**
 * The paragraphs are quoted too, since on a phone the rulebook is out of sight.
 * @param {Game} game
 * @param {Refused} refused
 */
export function tellRefusal(game, { text, paragraphs }) {
  const quoted = game.paragraphs.filter(({ index }) => paragraphs.includes(index));
  const quotes = quoted.map((it) => make("p", { className: "quote" }, `${it.label} ${it.text}`));
  byId("message").className = "refusal";
  byId("message").replaceChildren(make("p", {}, text), ...quotes);
  lightParagraphs(paragraphs, "refusing");
}
