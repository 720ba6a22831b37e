// The dialog in which an own house rule is made from a sentence, or written as text, and tried.

import { ask, asObjection, Objection, randomSeed } from "../api.js";
import { Board } from "../board.js";
import { button, byId, dialog, download, input } from "../dom.js";
import { withOverlay } from "../drafts.js";
import { notifyUndoable, objectionLine, reporting } from "../notice.js";
import { Playtest } from "../playtest.js";
import { openEditor, problemItems, TYPING_PAUSE, underline } from "../rule-editor.js";
import { say } from "../words.js";
import { addOwnRule, freePath, ownRules, putOwnRule } from "./library.js";
import { sentenceForm, sentenceList } from "./sentence.js";
import { holds, TrialBoard } from "./trial.js";

/**
 * @typedef {object} RuleDraft
 * @property {GameSpec} base the game without the rule
 * @property {string | null} keptAs its path among the own rules, if it is there
 * @property {string} path
 * @property {string} suffix tells its name from that of a rule which somebody else makes from the same sentence
 * @property {Recipe | null} recipe none for a rule that is written as text
 * @property {Sentence | null} sentence
 * @property {string | null} text none until the blanks are filled
 * @property {string | null} picking the blank whose cells are being picked
 * @property {string} objection why the rule cannot be played by, or empty
 */

const root = dialog("own-rule");
const object = objectionLine("rule-objection");
/** @type {Board} */
const board = new Board(byId("rule-board"), byId("rule-zoom"), (spot) => handler(() => click(spot))());
const trial = new TrialBoard(board, handler);
const playtest = new Playtest(byId("rule-report"), button("rule-playtest"), () => {
  const spec = specWithRule();
  return spec && { ...spec, original: draft.base.rules };
});

/** @type {RuleDraft} */
let draft;
/** @type {Promise<import("../rule-editor.js").Editor> | undefined} */
let editor;
/** Counts the changes, so that an answer about an older one is dropped. */
let version = 0;
let timer = 0;

/**
 * A handler whose failure is shown in the dialog.
 * @param {() => unknown} work
 */
function handler(work) {
  return reporting(work, object);
}

function specWithRule() {
  const { base, path, text } = draft;
  return text === null ? null : { rules: withOverlay(base.rules, path, text), set: base.set };
}

const cellBlanks = () => draft.sentence?.parts.flatMap((part) => (part.sort === "cells" ? [part] : [])) ?? [];

/**
 * The file is named after the rule's title, or else after its sentence.
 * @param {Recipe} recipe
 */
function pathFor({ title, sentence }) {
  const letters = (/** @type {string} */ text) =>
    text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.slice(0, 4)
      .join("-")
      .slice(0, 30);
  const name = (letters(title) ?? letters(sentence) ?? "rule").replace(/-$/, "");
  return draft.keptAs ?? freePath(`my-${name}-${draft.suffix}.yaml`, Object.keys(draft.base.rules.files));
}

/**
 * Writes the rule's file and tries it.
 * @returns {Promise<{spec: GameSpec | null, game: Game | Objection | null} | null>} null if a later change has come
 */
async function write() {
  const [mine, { base, recipe }] = [++version, draft];
  if (recipe) {
    const path = pathFor(recipe);
    const written = await ask("write_rule", { ...base, name: path.replace(/\.yaml$/, ""), recipe });
    if (mine !== version) return null;
    Object.assign(draft, written, { path });
  }
  const spec = specWithRule();
  const game = spec && (await ask("open", spec).catch(asObjection));
  if (mine !== version) return null;
  if (recipe && spec && !(game instanceof Objection)) {
    const held = await Promise.all(recipe.examples.map((example) => holds(example, spec.rules)));
    if (mine !== version) return null;
    if (held.includes(false)) {
      recipe.examples = recipe.examples.filter((_, index) => held[index]);
      byId("rule-note").textContent = say("example-dropped");
      return write();
    }
  }
  draft.objection = game instanceof Objection ? game.message : game ? "" : say("cells-missing");
  return { spec, game };
}

/**
 * @param {boolean} [isSameLaw] whether only the title or the examples have changed
 */
async function update(isSameLaw = false) {
  root.ariaBusy = "true";
  const written = await write();
  if (!written) return;
  const { spec, game } = written;
  const works = spec && game && !(game instanceof Objection);
  if (!game) draft.picking ??= cellBlanks().find(({ value }) => value.length === 0)?.name ?? null;
  object(game instanceof Objection && draft.recipe ? game.message : "");
  button("rule-playtest").hidden = button("rule-download").disabled = !works;
  await showRule(game instanceof Objection ? game.problems : []);
  if (!isSameLaw) playtest.markIfOld();
  else if (playtest.subject) playtest.adopt();

  if (draft.picking || !works) await showCells(works ? spec : draft.base);
  else if (isSameLaw && trial.subject) trial.subject = { ...trial.subject, game, spec };
  else await trial.show({ game, spec, without: draft.base.rules });
  root.ariaBusy = "false";
}

/**
 * @param {Problem[]} problems
 */
async function showRule(problems) {
  const { recipe, sentence, picking, path, text } = draft;
  root.dataset.step = recipe ? "sentence" : "text";
  byId("picking").hidden = !picking;
  showExampleButton();
  if (recipe && sentence) {
    const choose = (/** @type {string} */ blank, /** @type {string} */ value) =>
      handler(() => fill(blank, [value]))();
    const pick = (/** @type {string} */ blank) =>
      handler(() => pickCells(picking === blank ? null : blank))();
    const focused = document.activeElement?.id ?? "";
    byId("sentence").replaceChildren(...sentenceForm(sentence, picking, choose, pick));
    if (focused.startsWith("blank-")) document.getElementById(focused)?.focus({ preventScroll: true });
    return;
  }
  const context = () => ({ rules: draft.base.rules, path: draft.path });
  const shown = await (editor ??= openEditor(byId("rule-editor"), context, (typed) => {
    draft.text = typed;
    later(update);
  }));
  if (draft.text === text) shown.show(path, text ?? "");
  underline(shown, path, problems);
  const jump = (/** @type {Place | null} */ place) =>
    place?.file === path && shown.goTo(place.line, place.column);
  byId("rule-problems").replaceChildren(...problemItems(problems, jump));
}

/**
 * @param {() => unknown} work
 */
function later(work) {
  clearTimeout(timer);
  timer = window.setTimeout(handler(work), TYPING_PAUSE);
}

/**
 * @param {GameSpec} spec
 */
async function showCells(spec) {
  trial.pause();
  const mine = version;
  const { view } = await ask("replay", { ...spec, from: null, actions: [] });
  if (mine !== version) return;
  const blank = cellBlanks().find(({ name }) => name === draft.picking);
  board.draw(view);
  board.mark({ picked: blank?.value ?? [], last: cellBlanks().flatMap(({ value }) => value) });
  byId("picking-advice").textContent = blank
    ? say("pick-cells", { most: blank.most, blank: blank.label })
    : "";
  button("picking-done").disabled = !blank?.value.length;
}

/**
 * @param {string} blank
 * @param {string[]} values
 */
function fill(blank, values) {
  if (!draft.recipe) return;
  draft.recipe = { ...draft.recipe, blanks: { ...draft.recipe.blanks, [blank]: values } };
  return update();
}

/**
 * @param {string | null} blank
 */
function pickCells(blank) {
  draft.picking = blank;
  return update();
}

/**
 * @param {Spot} spot
 */
function click(spot) {
  const blank = cellBlanks().find(({ name }) => name === draft.picking);
  if (!blank) return trial.click(spot);
  if (!blank.allowed.includes(spot.key))
    return void (byId("picking-advice").textContent = say("cell-not-allowed"));
  const before = draft.recipe?.blanks[blank.name] ?? blank.value;
  const toggled = before.includes(spot.key)
    ? before.filter((key) => key !== spot.key)
    : [...before, spot.key];
  if (blank.most === 1) draft.picking = null;
  return fill(blank.name, blank.most === 1 ? [spot.key] : toggled.slice(-blank.most));
}

function showExampleButton() {
  const example = trial.example();
  const isKept =
    draft.recipe?.examples.some((it) => it.from === example?.from && it.then === example.then) ?? false;
  byId("keep-example").hidden = !draft.recipe || !example;
  Object.assign(byId("keep-example"), {
    disabled: isKept,
    textContent: say(isKept ? "example-kept" : "keep-example"),
  });
}

/**
 * @param {Recipe | null} recipe
 */
function begin(recipe) {
  Object.assign(draft, { recipe, sentence: null, picking: null });
  input("rule-title").value = recipe?.title ?? "";
  byId("rule-body").scrollTop = 0;
  trial.reset(recipe?.examples.at(-1));
  playtest.clear();
  return update();
}

/** A text with an error is kept too, so that no typing is lost. */
async function save() {
  clearTimeout(timer);
  await write();
  if (draft.text === null || (draft.recipe && draft.objection)) return object(draft.objection);
  putOwnRule(draft.path, draft.text);
  root.close(draft.path);
}

function remove() {
  const { path } = draft;
  const text = ownRules()[path];
  putOwnRule(path, null);
  notifyUndoable(say("rule-deleted"), () => {
    addOwnRule(path, text);
    byId("table").dispatchEvent(new Event("lay"));
  });
  root.close(path);
}

/** A rule with no sentence begins as the smallest file that fits the game. */
async function writeAsText() {
  const { lineage } = await ask("open", draft.base);
  draft.path ||= freePath(`my-rule-${draft.suffix}.yaml`, Object.keys(draft.base.rules.files));
  const name = draft.path.replace(/\.yaml$/, "");
  const header = `format: 1\noverlay: ${name}\ntitle: ${say("my-rule")}\nfits: ${JSON.stringify(lineage.at(-1))}\n`;
  draft.text ??= `${header}add:\n  - name: ${name}\n    text: ${say("my-rule-text")}\n    law: allow pass\n`;
  await begin(null);
}

// Escape is too easily pressed to throw a half-made rule away.
root.addEventListener("cancel", (event) => root.dataset.step === "list" || event.preventDefault());
byId("rule-cancel").onclick = () => root.close();
byId("rule-save").onclick = handler(save);
byId("rule-delete").onclick = remove;
byId("rule-download").onclick = handler(
  async () => (await write()) && download(draft.path, draft.text ?? ""),
);
byId("rule-as-text").onclick = handler(writeAsText);
byId("to-sentences").onclick = () => {
  [root.dataset.step, draft.text] = ["list", null];
  object("");
};
byId("picking-done").onclick = handler(() => pickCells(null));
byId("rule-playtest").onclick = () => playtest.run(say("rule-sides"), false);
byId("trial").addEventListener("draw", showExampleButton);
byId("rule-title").oninput = () => {
  if (draft.recipe) draft.recipe.title = input("rule-title").value.trim();
  later(() => update(true));
};
byId("keep-example").onclick = handler(() => {
  const example = trial.example();
  if (example) draft.recipe?.examples.push(example);
  return update(true);
});

/**
 * @param {GameSpec} spec the game without the rule
 * @param {string | null} keptAs the path of an own rule, or none to make a new one
 * @returns {Promise<string>} the path of the rule that was kept or deleted, or empty
 */
export async function editOwnRule(spec, keptAs) {
  const text = keptAs === null ? null : ownRules()[keptAs];
  const base = { rules: spec.rules, set: (await ask("open", { ...spec, lenient: true })).set };
  const { offered, recipe, lacks_cells } = await ask("sentences", { ...base, text });
  const suffix = randomSeed().toString(36).slice(-4);
  byId("rule-note").textContent = lacks_cells ? say("cells-dropped") : "";
  draft = {
    base,
    keptAs,
    suffix,
    path: keptAs ?? "",
    recipe,
    sentence: null,
    text,
    picking: null,
    objection: "",
  };
  const choose = (/** @type {Sentence} */ { id }) =>
    handler(() => begin({ sentence: id, blanks: {}, title: "", examples: [] }))();
  byId("sentences").replaceChildren(...sentenceList(offered, choose));
  byId("sentences-advice").textContent = say(offered.length > 0 ? "pick-sentence" : "no-sentences");
  byId("rule-delete").hidden = keptAs === null;
  root.dataset.step = "list";
  root.returnValue = "";
  object("");
  const closed = new Promise((done) => root.addEventListener("close", done, { once: true }));
  root.showModal();
  if (keptAs !== null) await handler(() => begin(recipe))();
  await closed;
  version += 1;
  clearTimeout(timer);
  trial.pause();
  playtest.clear();
  return root.returnValue;
}
