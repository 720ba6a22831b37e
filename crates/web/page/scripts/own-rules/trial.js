// Trying a house rule on a board: the user sets up the pieces, plays, and is told what the rule has changed.

import { ask, asObjection, Objection } from "../api.js";
import { isCell, lastCells } from "../board.js";
import { button, byId, drawn, make } from "../dom.js";
import { describeThrow, stepLine } from "../history.js";
import { say } from "../words.js";

/** More moves than this are not listed, since the board shows them all. */
const LISTED_MOVES = 6;

/** @typedef {{game: Game, spec: GameSpec, without: Rules}} Subject The game with the rule, and the rules without. */

/**
 * @param {RecipeExample} example
 * @param {Rules} rules with the rule
 */
export async function holds({ set, from, play, then, refused }, rules) {
  const played = await ask("replay", { rules, set, from, actions: play }).catch(asObjection);
  if (played instanceof Objection) return false;
  const { position, legal } = played.view;
  return (then === null || then === position) && !legal.some(({ text }) => text === refused);
}

export class TrialBoard {
  /** @type {Subject | null} */
  subject = null;
  /** @type {Trial | null} */
  shown = null;
  /** @type {{from: string | null, actions: string[]}} */
  line = { from: null, actions: [] };
  /** Whether the user has made the line, so that a found example must not replace it. */
  isOwnLine = false;
  isArranging = false;
  /** @type {Spot | null} */
  picked = null;
  /** Counts the changes, so that an answer about an older one is dropped. */
  version = 0;

  /**
   * @param {import("../board.js").Board} board
   * @param {(work: () => unknown) => () => Promise<void>} handler wraps what a button does
   */
  constructor(board, handler) {
    this.board = board;
    this.handler = handler;
    byId("trial-arrange").onclick = handler(() => this.switchMode(true));
    byId("trial-play").onclick = handler(() => this.switchMode(false));
    byId("trial-find").onclick = handler(() => this.findExample());
    byId("trial-back").onclick = handler(() => this.playLine(this.line.actions.slice(0, -1)));
  }

  /**
   * @param {RecipeExample} [example] one to show in the place of a found one
   */
  reset(example) {
    this.pause();
    Object.assign(this, {
      shown: null,
      line: { from: example?.from ?? null, actions: example?.play ?? [] },
      isOwnLine: Boolean(example),
      isArranging: false,
    });
  }

  /** Leaves the board to another use. */
  pause() {
    this.version += 1;
    this.subject = null;
    byId("trial").hidden = true;
  }

  /**
   * @param {Subject} subject
   */
  async show(subject) {
    this.subject = subject;
    if (!this.isOwnLine) this.line = { from: null, actions: [] };
    await this.refresh();
    if (!this.isOwnLine && this.subject === subject) await this.findExample();
  }

  request() {
    return this.subject && { ...this.subject.spec, ...this.line, without: this.subject.without };
  }

  async findExample() {
    const [request, mine] = [this.request(), ++this.version];
    if (!request) return;
    byId("trial-advice").textContent = say("finding-example");
    const found = await ask("find_example", request);
    if (mine !== this.version) return;
    if (!found) return void (byId("trial-advice").textContent = say("no-example"));
    Object.assign(this, { line: found, isOwnLine: false, isArranging: false });
    await this.refresh();
  }

  /** A line that a changed rule no longer allows is cut to its position, or else given up. */
  async refresh() {
    const [request, mine] = [this.request(), ++this.version];
    if (!request) return;
    const lines = [this.line, { from: this.line.from, actions: [] }, { from: null, actions: [] }];
    for (const line of lines) {
      const trial = await ask("try_rule", { ...request, ...line }).catch(asObjection);
      if (mine !== this.version) return;
      if (!(trial instanceof Objection)) return this.take(trial, line.actions);
      if (line === lines.at(-1)) throw trial;
    }
  }

  /**
   * @param {Trial} trial
   * @param {string[]} actions those that were asked for
   */
  take(trial, actions) {
    this.line = { from: trial.from, actions };
    [this.shown, this.picked] = [trial, null];
    this.board.draw(trial.view);
    this.draw();
  }

  /**
   * @param {string[]} actions
   */
  playLine(actions) {
    [this.line.actions, this.isOwnLine] = [actions, true];
    return this.refresh();
  }

  /**
   * @param {boolean} isArranging
   */
  switchMode(isArranging) {
    this.isArranging = isArranging;
    return this.playLine([]);
  }

  /**
   * @param {string | null} turn
   * @param {[string, string | null] | null} shift
   */
  async arrange(turn, shift) {
    if (!this.subject || !this.shown) return;
    const { spec, without, game } = this.subject;
    const request = {
      rules: without,
      set: spec.set,
      position: this.shown.from,
      turn: turn ?? game.players[0].name,
    };
    const from = await ask("arrange", { ...request, shift }).catch(asObjection);
    if (from instanceof Objection) return void (byId("trial-advice").textContent = say("cannot-arrange"));
    this.line.from = from;
    await this.playLine([]);
  }

  /** The actions that may still be played. The trial ends where the two games part. */
  offers() {
    return this.shown && (this.shown.effect?.sort ?? "legal") === "legal" ? this.shown.view.legal : [];
  }

  /**
   * @param {Spot} spot
   */
  async click(spot) {
    const { picked, shown } = this;
    if (!shown || !this.subject) return;
    if (this.isArranging && picked && picked.key !== spot.key && isCell(spot)) {
      return this.arrange(shown.view.to_act, [picked.key, spot.key]);
    }
    const offers = this.isArranging ? [] : this.offers();
    const [only, second] = offers.filter(({ from, to }) => to === spot.key && from === (picked?.key ?? null));
    if (only && !second) return this.playLine([...this.line.actions, only.text]);
    if (!only && offers.length > 0 && picked && isCell(picked) && isCell(spot) && !spot.is_own) {
      const move = { position: shown.view.position, action: `${picked.key}-${spot.key}` };
      const answer = await ask("act", { ...this.subject.spec, ...move });
      if ("refused" in answer) return void (byId("trial-advice").textContent = answer.refused.text);
    }
    if (!only) this.picked = spot.piece && picked?.key !== spot.key ? spot : null;
    this.draw();
  }

  /**
   * @param {Pick<Offer, "text">} offer
   * @param {...(Node | string)} content
   */
  actionButton({ text }, ...content) {
    return make(
      "button",
      { onclick: this.handler(() => this.playLine([...this.line.actions, text])) },
      ...content,
    );
  }

  /**
   * @param {Game} game
   * @param {Trial} trial
   */
  arrangingControls(game, { view }) {
    const items = game.players.map(({ name, label }) => new Option(label, name, false, name === view.to_act));
    const turn = make("select", { id: "trial-turn" }, ...items);
    turn.onchange = this.handler(() => this.arrange(turn.value, null));
    const { picked } = this;
    const onclick = this.handler(() => picked && this.arrange(view.to_act, [picked.key, null]));
    const removing = make("button", { onclick, disabled: !picked || !isCell(picked) }, say("remove"));
    return [make("label", {}, `${say("whose-turn")} `, turn), removing];
  }

  /**
   * @param {Trial} trial
   */
  playingControls({ throws, effect }) {
    if (effect && effect.sort !== "legal") return [];
    const throwing = throws.map(({ action, dice }) => {
      const ariaLabel = describeThrow(dice);
      const faces = dice.map(({ picture }) => drawn(picture));
      return Object.assign(this.actionButton({ text: action }, ...faces), { className: "faces", ariaLabel });
    });
    const isShown = (/** @type {Offer} */ { from, to }) =>
      this.picked ? from === this.picked.key : this.offers().length <= LISTED_MOVES || (from ?? to) === null;
    const listed = this.offers().filter(isShown);
    return [...throwing, ...listed.map((offer) => this.actionButton(offer, offer.label))];
  }

  /**
   * @param {Trial} trial
   */
  effectLines({ effect, steps }) {
    const line = (/** @type {string} */ id, /** @type {string} */ text) =>
      text ? [make("p", {}, make("b", {}, `${say(id)} `), text)] : [];
    const listed = (/** @type {Offer[]} */ offers) =>
      offers
        .slice(0, LISTED_MOVES)
        .map(({ label }) => label)
        .join("; ") + (offers.length > LISTED_MOVES ? "; …" : "");
    if (!effect) return steps.length > 0 ? [make("p", {}, say("no-effect"))] : [];
    if (effect.sort === "allowed") return [make("p", {}, make("b", {}, say("only-with-rule")))];
    if (effect.sort === "legal")
      return [...line("gained", listed(effect.gained)), ...line("lost", listed(effect.lost))];
    return [...line("with-rule", effect.with.join(" ")), ...line("without-rule", effect.without.join(" "))];
  }

  draw() {
    const { shown, subject, picked, isArranging } = this;
    if (!shown || !subject) return;
    const offers = isArranging ? [] : this.offers();
    this.board.mark({
      last: lastCells(shown.steps),
      movable: offers.map(({ from, to }) => from ?? to),
      target: offers.filter(({ from }) => from === picked?.key).map(({ to }) => to),
      picked: [picked?.key ?? null],
    });
    byId("trial").hidden = false;
    byId("trial-arrange").ariaPressed = String(isArranging);
    byId("trial-play").ariaPressed = String(!isArranging);
    button("trial-back").disabled = shown.steps.length === 0;
    const controls = isArranging ? this.arrangingControls(subject.game, shown) : this.playingControls(shown);
    const isOpen = controls.length > 0 || offers.length > 0;
    const advice = shown.view.must_throw ? "pick-throw" : "pick-move";
    byId("trial-advice").textContent = isArranging
      ? say("arranging")
      : isOpen
        ? `${shown.view.status} ${say(advice)}`
        : "";
    byId("trial-controls").replaceChildren(...controls);
    byId("trial-steps").replaceChildren(...shown.steps.map((step) => stepLine(subject.game, step)));
    byId("trial-effect").replaceChildren(...(isArranging ? [] : this.effectLines(shown)));
    byId("trial-effect").classList.toggle("found", shown.effect !== null);
    byId("trial").dispatchEvent(new Event("draw"));
  }

  /**
   * What is on the board, as an example for the rule's paragraph. None unless it shows the rule at work.
   * @returns {RecipeExample | null}
   */
  example() {
    const { shown, subject } = this;
    if (!shown?.effect || !subject || this.isArranging) return null;
    const played = {
      set: subject.spec.set,
      from: shown.from,
      play: shown.steps.map(({ action }) => action.text),
    };
    if (shown.effect.sort !== "legal") return { ...played, then: shown.view.position, refused: null };
    const refused = shown.effect.lost.at(0)?.text;
    return refused ? { ...played, then: null, refused } : null;
  }
}
