// What stands beside the board: the players, the rulebook, the history and the message.

import { byId, drawn, make, reveal } from "./dom.js";
import { keep, kept } from "./store.js";
import { say } from "./words.js";

const TABS = ["rules", "history", "workbench"];

/**
 * @param {string} name
 */
export function openTab(name) {
  kept.tab = name;
  keep();
  document.querySelector("main")?.setAttribute("data-tab", name);
  for (const tab of TABS) {
    Object.assign(byId(`${tab}-tab`), {
      ariaSelected: String(tab === name),
      tabIndex: tab === name ? 0 : -1,
    });
    byId(tab).hidden = tab !== name;
  }
  byId(name).dispatchEvent(new Event("open"));
}

export function setUpTabs() {
  TABS.forEach((tab, index) => {
    byId(`${tab}-tab`).onclick = () => openTab(tab);
    byId(`${tab}-tab`).onkeydown = ({ key }) => {
      const next = TABS[index + (key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : NaN)];
      if (!next) return;
      openTab(next);
      byId(`${next}-tab`).focus();
    };
  });
  openTab(kept.tab);
}

/**
 * @param {Game} game
 */
export function showRules({ title, about, paragraphs, legend }) {
  document.title = `${title} · Pravidla`;
  byId("title").textContent = title;
  byId("about").textContent = about;
  byId("legend").replaceChildren(...legend.map(({ picture, text }) => make("li", {}, drawn(picture), text)));
  const items = paragraphs.map(({ index, label, text, ruling, amendments, house_rules }) => {
    const tags = house_rules.map((name) => make("span", { className: "tag" }, name));
    return make(
      "li",
      { id: `paragraph-${index}` },
      make("p", {}, make("b", {}, label), " ", text, ...tags),
      ruling !== null && make("p", { className: "ruling" }, make("b", {}, `${say("ruling")}: `), ruling),
      ...amendments.map((note) => make("p", { className: "amendment" }, note)),
    );
  });
  byId("paragraphs").replaceChildren(...items);
}

/**
 * @param {number[]} indices
 * @param {"refusing" | "acting"} how
 */
export function lightParagraphs(indices, how) {
  for (const item of byId("paragraphs").children) item.className = "";
  const lit = indices.map((index) => byId(`paragraph-${index}`));
  for (const item of lit) item.className = how;
  if (how !== "refusing" || lit.length === 0) return;
  if (kept.tab === "history") openTab("rules");
  reveal(byId("rules"), lit[0]);
}

/**
 * @param {string[]} sentences
 */
export function tell(...sentences) {
  byId("message").className = "";
  byId("message").replaceChildren(...sentences.filter(Boolean).map((text) => make("p", {}, text)));
}

/**
 * The paragraphs are quoted too, since on a phone the rulebook is out of sight.
 * @param {Game} game
 * @param {Refused} refused
 */
export function tellRefusal(game, { text, paragraphs }) {
  const quoted = game.paragraphs.filter(({ index }) => paragraphs.includes(index));
  tell(text);
  byId("message").className = "refusal";
  byId("message").append(...quoted.map((it) => make("p", { className: "quote" }, `${it.label} ${it.text}`)));
  lightParagraphs(paragraphs, "refusing");
}

/**
 * @param {Game} game
 * @param {string | null} name
 */
function badgesOf(game, name) {
  return drawn(game.players.find((player) => player.name === name)?.badges ?? "", "badges");
}

/**
 * @param {Game} game
 * @param {View} view
 * @param {Texts} seats
 */
export function showPlayers(game, view, seats) {
  const winner = game.players[view.places.indexOf(1)]?.name;
  byId("status").replaceChildren(badgesOf(game, view.to_act ?? winner), view.status);
  const scoresOf = (/** @type {string | null} */ name) =>
    view.scores
      .filter(({ player }) => player === name)
      .map(({ label, value }) =>
        make("span", { className: "score" }, `${label}: `, make("b", {}, String(value))),
      );
  const items = game.players.map(({ name, label }, index) => {
    const seat = /** @type {import("./words.js").Word} */ (seats[name] ?? "person");
    return make(
      "li",
      { ariaCurrent: String(name === view.to_act) },
      badgesOf(game, name),
      label,
      seat !== "person" && make("small", {}, say(seat)),
      ...scoresOf(name),
      view.places[index] > 0 && make("b", {}, say("place", view.places[index])),
    );
  });
  byId("players").replaceChildren(...items, ...scoresOf(null).map((score) => make("li", {}, score)));
}

/**
 * @param {Game} game
 * @param {Step} step
 */
export function describeStep(game, { action, dice }) {
  if (action.sort === "roll") return say("threw", dice.map(({ label }) => label).join(" + "));
  if (action.sort === "choose") return say("chose", action.label ?? action.to ?? "");
  if (action.sort === "pass") return say("pass");
  const cells = action.sort === "place" ? ["", action.to] : [action.from, action.to ?? "✕"];
  const note = action.label ? ` (${action.label})` : "";
  return `${game.pieces[action.piece ?? ""]?.label ?? ""} ${cells.join(" → ").trim()}${note}`;
}

/**
 * The latest is at the top.
 * @param {number} number
 * @param {...(Node | string)} content
 */
function addLine(number, ...content) {
  byId("steps").prepend(make("li", {}, make("span", { className: "number" }, String(number)), ...content));
}

/**
 * @param {Game} game
 * @param {Step} step
 * @param {number} number
 */
export function addToHistory(game, step, number) {
  const who = game.players.find(({ name }) => name === step.player)?.label;
  const events = step.events.map(({ text }) => make("small", {}, text));
  const badges = Object.assign(badgesOf(game, step.player), { role: "img", ariaLabel: who });
  addLine(number, badges, make("div", {}, describeStep(game, step), ...events));
}

/**
 * @param {Game} game
 * @param {string[]} earlier the actions that were played by other rules
 * @param {Step[]} steps
 */
export function showHistory(game, earlier, steps) {
  byId("steps").replaceChildren();
  earlier.forEach((action, index) => addLine(index + 1, action));
  if (earlier.length > 0) byId("steps").prepend(make("li", {}, make("b", {}, say("rulesChanged"))));
  steps.forEach((step, index) => addToHistory(game, step, earlier.length + index + 1));
}
