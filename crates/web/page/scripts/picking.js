// Turns clicks on the board into an action. It knows only the legal actions that the server has listed.

import { markBoard } from "./board.js";
import { byId, drawn, make } from "./dom.js";
import { tell, tellRefusal } from "./panels.js";
import { say } from "./words.js";

/** A person's turn at one position. */
export class Picking {
  /** @type {Spot | null} */
  picked = null;

  /**
   * @param {Game} game
   * @param {View} view
   * @param {Step | undefined} last
   * @param {(action: string) => Promise<Refused | void>} attempt
   */
  constructor(game, view, last, attempt) {
    this.game = game;
    this.view = view;
    this.attempt = attempt;
    this.last = last ? [last.action.from, last.action.to].filter((key) => !key?.includes(":")) : [];
    this.onBoard = view.legal.filter(({ from }) => from !== null);
    this.cellChoices = view.legal.filter(({ sort, to }) => sort === "choose" && to !== null);
    this.namedChoices = view.legal.filter(({ sort, to }) => sort === "choose" && to === null);
    this.onlyRemoves = this.onBoard.length > 0 && this.onBoard.every(({ sort }) => sort === "remove");
  }

  /**
   * @param {string} news what has just happened
   */
  begin(news) {
    const sources = [...new Set(this.onBoard.map(({ from }) => from))];
    const isRecruiting = this.view.asked_by !== null && this.onBoard.every(({ sort }) => sort === "place");
    if (sources.length === 1 && !this.onlyRemoves) this.picked = this.spot(sources[0]);
    this.mark();
    tell(news, this.advice());
    if (isRecruiting && sources.length > 1) this.askWhichToPlace(sources);
    else this.askAboutLeaving();
  }

  /**
   * @param {string | null} key
   */
  spot(key) {
    return this.view.spots.find((spot) => spot.key === key) ?? null;
  }

  /** What the picked piece may do. */
  offers() {
    return this.onBoard.filter(({ from }) => from === this.picked?.key);
  }

  advice() {
    if (this.view.must_throw) return say("pointAtDie");
    if (this.onlyRemoves) return say("pickRemoval");
    if (!this.picked && this.cellChoices.length > 0) return say("pickCell");
    if (!this.picked && this.onBoard.length > 0) return say("pickPiece");
    if (!this.picked) return this.namedChoices.length > 0 ? say("pickButton") : "";
    return say(this.offers().length > 0 ? "pickTarget" : "cannotMove");
  }

  /**
   * @param {import("./board.js").Marks} [more]
   */
  mark(more) {
    const movable = [...this.onBoard.map(({ from }) => from), ...this.cellChoices.map(({ to }) => to)];
    const target = this.offers().map(({ to }) => to);
    markBoard({ last: this.last, movable, target, picked: [this.picked?.key ?? null], ...more });
  }

  /**
   * @param {Spot | null} spot
   */
  pick(spot) {
    this.picked = spot;
    closeQuestion();
    this.mark();
    tell(spot?.label ?? "", this.advice());
    this.askAboutLeaving();
  }

  /**
   * @param {Spot} spot
   */
  async click(spot) {
    const { picked } = this;
    const isCell = !spot.key.includes(":");
    const matching = [...this.offers(), ...this.cellChoices].filter(({ to }) => to === spot.key);
    // A click on a piece that can move may be meant only to pick it, so a person is asked first.
    const isMovable = this.onBoard.some(({ from }) => from === spot.key);
    const isUnclear = isMovable && matching.some(({ from }) => from === null || from === spot.key);
    if (isUnclear) this.pick(spot);
    if (matching.length === 1 && !isUnclear) return this.play(matching[0].text);
    if (matching.length > 0) return this.askWhich(matching);
    if (isCell && this.onBoard.length === 0 && this.cellChoices.length > 0)
      return this.play(`choose:${spot.key}`, spot);
    if (this.onlyRemoves && isCell) return this.play(`remove:${spot.key}`, spot);
    if (!picked || picked.key === spot.key || !isCell) return this.pick(spot.piece ? spot : null);

    const action = picked.key.includes(":")
      ? `${picked.piece?.split(".")[1]}@${spot.key}`
      : `${picked.key}-${spot.key}`;
    if (!spot.is_own && !isMovable) return this.play(action, spot);
    // A click on another own piece picks it. It is also a question, if the first could have gone there but for a rule.
    this.pick(spot);
    const refused = await this.attempt(action);
    if (refused && this.picked === spot && ["forbidden", "displaced"].includes(refused.reason))
      tellRefusal(this.game, refused);
  }

  /**
   * @param {string} action
   * @param {Spot} [spot] where to show that it is refused
   */
  async play(action, spot) {
    closeQuestion();
    const refused = await this.attempt(action);
    if (!refused) return;
    this.mark({ refused: [spot?.key ?? null] });
    tellRefusal(this.game, refused);
  }

  /**
   * @param {string} action
   * @param {string} why
   */
  hint(action, why) {
    const offer = this.view.legal.find(({ text }) => text === action);
    if (!offer) return;
    this.pick(offer.sort === "remove" ? null : this.spot(offer.from));
    this.mark({ hinted: [offer.to ?? offer.from] });
    tell(`${say("hinted", action)} ${why}`.trim());
  }

  /**
   * @param {string | null | undefined} piece
   * @param {() => unknown} onclick
   */
  pieceButton(piece, onclick) {
    const { picture, label } = this.game.pieces[piece ?? ""];
    return make("button", { onclick }, drawn(picture), label);
  }

  /** One for each choice of a name or a player. */
  namedButtons() {
    return this.namedChoices.map(({ text, label }) =>
      make("button", { className: "primary", onclick: () => this.play(text) }, label),
    );
  }

  /**
   * @param {Offer[]} offers actions that end on one cell, and differ in their way or in what the piece becomes
   */
  askWhich(offers) {
    const isPromotion = offers.some(({ piece }) => piece !== offers[0].piece);
    const buttons = offers.map(({ piece, text, label }) => {
      const onclick = () => this.play(text);
      const button =
        isPromotion && piece ? this.pieceButton(piece, onclick) : make("button", { onclick }, text);
      if (label) button.append(make("small", {}, label));
      return button;
    });
    const cancel = make("button", { onclick: closeQuestion }, say("cancel"));
    openQuestion(say(isPromotion ? "whichPiece" : "whichAction"), [...buttons, cancel]);
  }

  /**
   * @param {(string | null)[]} sources
   */
  askWhichToPlace(sources) {
    const buttons = sources.map((key) => {
      const [first, second] = this.onBoard.filter(({ from }) => from === key);
      return this.pieceButton(first.piece, () =>
        second ? this.pick(this.spot(key)) : this.play(first.text),
      );
    });
    const passes = this.view.legal.filter(({ sort }) => sort === "pass");
    const declining = passes.map(({ text }) =>
      make("button", { onclick: () => this.play(text) }, say("pass")),
    );
    openQuestion(say("whichPiece"), [...buttons, ...declining]);
  }

  /** An action that takes the picked piece off the board has no cell to point at. */
  askAboutLeaving() {
    const buttons = this.offers().flatMap(({ sort, text }) =>
      sort === "off" || sort === "remove"
        ? [make("button", { className: "primary", onclick: () => this.play(text) }, say(sort))]
        : [],
    );
    if (buttons.length === 0) return;
    openQuestion(`${this.picked?.label}. ${say("whatNow")}`, [
      ...buttons,
      make("button", { onclick: closeQuestion }, say("cancel")),
    ]);
  }
}

/**
 * @param {string} text
 * @param {HTMLButtonElement[]} buttons
 */
function openQuestion(text, buttons) {
  const wasOnTable = byId("table").contains(document.activeElement);
  byId("question").replaceChildren(
    make("p", { id: "question-text" }, text),
    make("div", { className: "buttons" }, ...buttons),
  );
  byId("question").hidden = false;
  if (wasOnTable) buttons[0].focus({ preventScroll: true });
}

export function closeQuestion() {
  byId("question").hidden = true;
}
