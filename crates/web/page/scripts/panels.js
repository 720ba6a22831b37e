// What stands beside the board: the players, the tabs and the rulebook.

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
export function showRules({ title, about, paragraphs, legend, languages }) {
  document.title = `${title} · Pravidla`;
  byId("title").textContent = title;
  byId("about").textContent = about;
  byId("legend").replaceChildren(
    ...legend.map(({ picture, label }) => make("li", {}, drawn(picture), label)),
  );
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
  showLanguages(languages);
}

/**
 * The menu switches between English and Slovak. This list shows only for a game that has other texts too.
 * @param {string[]} languages
 */
function showLanguages(languages) {
  const codes = [...new Set(["en", "sk", ...languages, kept.lang])];
  const name = (/** @type {string} */ code) => new Intl.DisplayNames([code], { type: "language" }).of(code);
  byId("text-language").replaceChildren(
    ...codes.map((it) => new Option(name(it), it, false, it === kept.lang)),
  );
  byId("text-language").hidden = codes.length <= 2;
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
    const seat = seats[name] ?? "person";
    return make(
      "li",
      { ariaCurrent: String(name === view.to_act) },
      badgesOf(game, name),
      label,
      seat !== "person" && make("small", {}, say(`seat-${seat}`)),
      ...scoresOf(name),
      view.places[index] > 0 && make("b", {}, say("place", { place: view.places[index] })),
    );
  });
  byId("players").replaceChildren(...items, ...scoresOf(null).map((score) => make("li", {}, score)));
}
