// The game in progress: playing an action, the bots' turns, undo, and a change of rules.

import { ask, asObjection, cancel, Objection, randomSeed } from "./api.js";
import { Board, lastCells } from "./board.js";
import { showDice, throwDice } from "./die.js";
import { button, byId } from "./dom.js";
import { addToHistory, newsOf, showHistory } from "./history.js";
import { tell } from "./message.js";
import { pause, showAction, showEffects } from "./motion.js";
import { messageOf, notify, reporting, withdraw } from "./notice.js";
import { lightParagraphs, showPlayers, showRules } from "./panels.js";
import { closeQuestion, Picking } from "./picking.js";
import { isBehind, keep, kept } from "./store.js";
import { say } from "./words.js";

const HINTING_BOT = "normal";

/** @typedef {{sitting: Sitting, game: Game, steps: Step[], view: View}} Table */

const board = new Board(byId("board"), byId("zoom"), (spot) => reporting(() => picking?.click(spot))());

/** @type {Table | null} */
let table = null;
/** @type {Picking | null} Set only while a person may act. */
let picking = null;
/** Whatever changes the table waits here for what came before it. */
let queue = Promise.resolve();

/**
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.then(
    () => {},
    () => {},
  );
  return done;
}

export function currentTable() {
  return table;
}

/**
 * @param {Sitting} sitting
 */
export function specOf({ rules, set }) {
  return { rules, set };
}

/**
 * The part of a game that the rules in force can play through.
 * @param {Sitting} sitting
 */
export function lineOf({ rules, set, from, actions, resumed }) {
  return { rules, set, from: resumed?.position ?? from, actions: actions.slice(resumed?.at ?? 0) };
}

/**
 * @param {Sitting} sitting
 * @returns {Promise<Table>}
 */
async function replay(sitting) {
  const game = await ask("open", specOf(sitting));
  return { sitting, game, ...(await ask("replay", lineOf(sitting))) };
}

/**
 * @param {Table} next
 */
function lay(next) {
  const { sitting, game, steps } = (table = next);
  kept.sitting = sitting;
  keep();
  document.querySelector("main")?.removeAttribute("hidden");
  button("save").disabled = button("share").disabled = false;
  byId("die").hidden = game.unthrown_dice.length === 0;
  showRules(game);
  showHistory(game, sitting.resumed?.at ?? 0, steps);
  cancel("suggest");
  draw(next);
  goOn(next);
  byId("table").dispatchEvent(new Event("lay"));
}

/**
 * Puts a game on the table, or fails and leaves the table as it was. With none, it shows the present one afresh.
 * @param {Sitting} [sitting]
 */
export function sitDown(sitting) {
  return inTurn(async () => {
    const wanted = sitting ?? kept.sitting;
    if (wanted) lay(await replay(wanted));
  });
}

/**
 * Plays on from the same position by other rules, and says whether it could.
 * @param {GameSpec} spec
 * @param {Sitting} meant the game for which the change was meant
 */
export function changeRules(spec, meant) {
  return inTurn(async () => {
    if (table?.sitting.original !== meant.original) return true;
    const { sitting, view } = table;
    const attempt = (/** @type {Sitting["resumed"]} */ resumed) =>
      replay({ ...sitting, ...spec, resumed }).catch(asObjection);
    // The history is kept whole if it still leads here.
    const whole = await attempt(null);
    const isWhole =
      !(whole instanceof Objection) && (sitting.actions.length === 0 || whole.view.scene === view.scene);
    const next = isWhole ? whole : await attempt({ at: sitting.actions.length, position: view.position });
    if (next instanceof Objection) return false;
    lay(next);
    return true;
  });
}

/**
 * @param {Table} table
 * @param {string | null} player
 */
function botOf({ sitting }, player) {
  const seat = player === null ? undefined : sitting.seats[player];
  return seat === "person" ? undefined : seat;
}

/**
 * @param {Table} table
 */
function draw({ sitting, game, steps, view }) {
  // A throw that has been played stays on the table until the next.
  showDice(
    game,
    view.dice.length > 0 ? view.dice : (steps.findLast(({ dice }) => dice.length > 0)?.dice ?? []),
  );
  board.draw(view);
  showPlayers(game, view, sitting.seats);
  setPicking(null);
}

/**
 * @param {Picking | null} next
 */
function setPicking(next) {
  picking = next;
  closeQuestion();
  button("die").disabled = !next?.view.must_throw;
  button("hint").disabled = !next || next.view.must_throw;
  byId("pass").hidden = !next?.view.legal.some(({ sort }) => sort === "pass");
  byId("named").replaceChildren(...(next?.namedButtons() ?? []));
  button("undo").disabled = !table || lastChoice(table) < 0;
  byId("table").dataset.waits = next ? "person" : table?.view.to_act ? "other" : "over";
}

/**
 * Hands the turn to a person or a bot.
 * @param {Table} now
 */
function goOn(now) {
  const { sitting, steps, view } = now;
  const [last, bot] = [steps.at(-1), botOf(now, view.to_act)];
  const news = newsOf(steps, (player) => !botOf(now, player));
  lightParagraphs(last?.events.map(({ paragraph }) => paragraph) ?? [], "acting");
  const attempt = (/** @type {string} */ action) =>
    act(view, action).catch((error) => notify("error", messageOf(error)));
  const turn = new Picking(board, now, lastCells(steps), attempt);
  if (view.to_act !== null && !bot) {
    setPicking(turn);
    turn.begin(news);
    return followWithFocus();
  }
  board.mark({ last: turn.last });
  tell(news, bot && !view.must_throw ? say("thinking") : "");
  if (!bot) return;
  const thinking = view.must_throw
    ? throwFor(sitting)
    : suggest(sitting, bot, false).then(({ action }) => action);
  reporting(async () => act(view, (await Promise.all([thinking, pause(3)]))[0]))();
}

/**
 * @param {Sitting} sitting
 */
function throwFor(sitting) {
  return ask("throw", { ...specOf(sitting), seed: randomSeed() });
}

/**
 * @param {Sitting} sitting
 * @param {string} bot
 * @param {boolean} explained
 */
function suggest(sitting, bot, explained) {
  return ask("suggest", { ...lineOf(sitting), bot, explained, seed: randomSeed() });
}

/** For one who plays by keyboard, the focus goes to what is to be done next. */
function followWithFocus() {
  const focused = document.activeElement;
  const isLost = focused === document.body || focused?.matches("#die, #pass, .spot, #question[hidden] *");
  if (!isLost || !document.body.dataset.keyboard) return;
  const wanted = [
    "#question:not([hidden]) button",
    "#die:enabled",
    ".spot.target",
    ".spot.movable",
    "#named button",
    "#pass",
  ];
  const found = wanted.map((selector) => byId("table").querySelector(selector)).find(Boolean);
  if (found instanceof HTMLElement) found.focus();
}

/**
 * Plays an action, unless the table has moved on from the view in which it was chosen.
 * @param {View} view
 * @param {string} action
 * @returns {Promise<Refused | void>}
 */
function act(view, action) {
  return inTurn(async () => {
    if (table?.view !== view || isBehind()) return;
    const now = table;
    const answer = await ask("act", { ...specOf(now.sitting), position: view.position, action });
    if ("refused" in answer) return answer.refused;
    const { step } = answer;
    withdraw("error");
    if (!botOf(now, step.player)) withdraw("switch");
    now.sitting.actions.push(step.action.text);
    now.steps.push(step);
    keep();
    setPicking(null);
    board.mark({});
    await (step.dice.length > 0 ? throwDice(now.game, step.dice) : showAction(view, step));
    now.view = answer.view;
    addToHistory(now.game, step, now.sitting.actions.length);
    draw(now);
    await showEffects(now.view, step);
    goOn(now);
  });
}

/**
 * The index among the steps of a person's last choice. A throw is no choice.
 * @param {Table} now
 */
function lastChoice(now) {
  return now.steps.findLastIndex(({ player, action }) => action.sort !== "roll" && !botOf(now, player));
}

function undo() {
  return inTurn(async () => {
    if (!table || lastChoice(table) < 0) return;
    const { sitting } = table;
    const actions = sitting.actions.slice(0, (sitting.resumed?.at ?? 0) + lastChoice(table));
    lay(await replay({ ...sitting, actions }));
  });
}

export function setUpTable() {
  /** @param {(turn: Picking, sitting: Sitting) => Promise<unknown>} work */
  const onTurn = (work) => reporting(() => picking && table && work(picking, table.sitting));
  byId("die").onclick = onTurn(async (turn, sitting) => turn.play(await throwFor(sitting)));
  byId("pass").onclick = onTurn((turn) => turn.play("pass"));
  byId("undo").onclick = reporting(undo);
  byId("hint").onclick = onTurn(async (turn, sitting) => {
    tell("", say("thinking"));
    const { action, why } = await suggest(sitting, HINTING_BOT, true);
    if (picking === turn) turn.hint(action, why);
  });
  byId("board").onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    picking?.pick(null);
    followWithFocus();
  };
  addEventListener("keydown", () => (document.body.dataset.keyboard = "yes"));
  addEventListener("pointerdown", () => delete document.body.dataset.keyboard);
}
