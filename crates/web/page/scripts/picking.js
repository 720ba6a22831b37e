// Turns clicks on the board into an action. It knows only the legal actions that the engine has listed.

import { isCell } from "./board.js";
import { byId, drawn, make } from "./dom.js";
import { tell, tellRefusal } from "./message.js";
import { say } from "./words.js";

/** A person's turn at one position. */
export class Picking {
  /** @type {Spot | null} */
  picked = null;

  /**
   * @param {import("./board.js").Board} board
   * @param {{game: Game, view: View}} table
   * @param {(string | null)[]} last the cells of the last action
   * @param {(action: string) => Promise<Refused | void>} attempt
   */
  constructor(board, { game, view }, last, attempt) {
    this.board = board;
    this.game = game;
    this.view = view;
    this.attempt = attempt;
    this.last = last;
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
    const asking = this.game.paragraphs.find(({ index }) => index === this.view.asked_by);
    tell(news, asking ? `${asking.label} ${asking.text}` : this.advice());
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
    if (this.view.must_throw) return say("point-at-die");
    if (this.onlyRemoves) return say("pick-removal");
    if (!this.picked && this.cellChoices.length > 0) return say("pick-cell");
    if (!this.picked && this.onBoard.length > 0) return say("pick-piece");
    if (!this.picked) return this.namedChoices.length > 0 ? say("pick-button") : "";
    return say(this.offers().length > 0 ? "pick-target" : "cannot-move");
  }

  /**
   * @param {import("./board.js").Marks} [more]
   */
  mark(more) {
    const movable = [...this.onBoard.map(({ from }) => from), ...this.cellChoices.map(({ to }) => to)];
    const target = this.offers().map(({ to }) => to);
    this.board.mark({ last: this.last, movable, target, picked: [this.picked?.key ?? null], ...more });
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
    const matching = [...this.offers(), ...this.cellChoices].filter(({ to }) => to === spot.key);
    // A click on a piece that can move may be meant only to pick it, so a person is asked first.
    const isMovable = this.onBoard.some(({ from }) => from === spot.key);
    const isUnclear = isMovable && matching.some(({ from }) => from === null || from === spot.key);
    if (isUnclear) this.pick(spot);
    if (matching.length === 1 && !isUnclear) return this.play(matching[0].text);
    if (matching.length > 0) return this.askWhich(matching);
    if (isCell(spot) && this.onBoard.length === 0 && this.cellChoices.length > 0)
      return this.play(`choose:${spot.key}`, spot);
    if (this.onlyRemoves && isCell(spot)) return this.play(`remove:${spot.key}`, spot);
    if (!picked || picked.key === spot.key || !isCell(spot)) return this.pick(spot.piece ? spot : null);
    // A click on another own piece picks it. Only if neither has a move does it ask why the first cannot go there.
    if (isMovable || (spot.is_own && this.offers().length > 0)) return this.pick(spot);
    if (isCell(picked)) return this.play(`${picked.key}-${spot.key}`, spot);

    // The notation of placing names no colour, so it would play another piece of that kind.
    const action = `${picked.piece?.split(".")[1]}@${spot.key}`;
    if (picked.is_own && !this.view.legal.some(({ text }) => text === action)) return this.play(action, spot);
    this.refuse({ text: say(picked.is_own ? "not-placed-there" : "not-own-piece"), paragraphs: [] }, spot);
  }

  /**
   * @param {string} action
   * @param {Spot} [spot] where to show that it is refused
   */
  async play(action, spot) {
    closeQuestion();
    const refused = await this.attempt(action);
    if (refused) this.refuse(refused, spot);
  }

  /**
   * @param {Refused} refused
   * @param {Spot} [spot]
   */
  refuse(refused, spot) {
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
    tell(`${say("hinted", { action: offer.label })} ${why}`.trim());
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
    return this.namedChoices.map(({ text, note }) =>
      make("button", { className: "primary", onclick: () => this.play(text) }, note),
    );
  }

  /**
   * @param {Offer[]} offers actions that end on one cell, and differ in their way or in what the piece becomes
   */
  askWhich(offers) {
    const isPromotion = offers.some(({ piece }) => piece !== offers[0].piece);
    const buttons = offers.map(({ piece, text, label, note }) => {
      const onclick = () => this.play(text);
      if (!isPromotion || !piece) return make("button", { onclick }, label);
      const button = this.pieceButton(piece, onclick);
      if (note) button.append(make("small", {}, note));
      return button;
    });
    openQuestion(say(isPromotion ? "which-piece" : "which-action"), [...buttons, this.cancelButton()]);
  }

  cancelButton() {
    const onclick = () => {
      closeQuestion();
      this.board.focus(this.picked?.key ?? this.cellChoices.at(0)?.to ?? undefined);
    };
    return make("button", { onclick }, say("cancel"));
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
    openQuestion(say("which-piece"), [...buttons, ...declining]);
  }

  /** An action that takes the picked piece off the board has no cell to point at. */
  askAboutLeaving() {
    const buttons = this.offers().flatMap(({ sort, text }) =>
      sort === "off" || sort === "remove"
        ? [make("button", { className: "primary", onclick: () => this.play(text) }, say(sort))]
        : [],
    );
    if (buttons.length === 0) return;
    openQuestion(`${this.picked?.label}. ${say("what-now")}`, [...buttons, this.cancelButton()]);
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
