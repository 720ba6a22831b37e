// Editing the rules: what is typed goes on the table as soon as it works.

import { ask, asObjection, Objection } from "./api.js";
import { button, byId, download, drawn, make } from "./dom.js";
import { areSame, draftOf, editFile, uneditedOf } from "./drafts.js";
import { switchTo } from "./games.js";
import { notify, notifyUndoable, reporting, withdraw } from "./notice.js";
import { openTab } from "./panels.js";
import { Playtest } from "./playtest.js";
import { editorPhrases, openEditor, problemItems, TYPING_PAUSE, underline } from "./rule-editor.js";
import { kept } from "./store.js";
import { changeRules, currentTable } from "./table.js";
import { say } from "./words.js";

const files = /** @type {HTMLSelectElement} */ (byId("file"));
const playtest = new Playtest(byId("report"), button("playtest"), comparison);

/** @type {Promise<import("./rule-editor.js").Editor> | undefined} */
let editor;
/** @type {Problem[]} */
let problems = [];
/** Counts the changes, so that an answer about an older text is dropped. */
let version = 0;
let timer = 0;

/** The draft against the unedited rules, or, if only the disk has changed, against those that the game began with. */
function comparison() {
  if (!kept.sitting) return null;
  const [rules, unedited] = [draftOf(kept.sitting), uneditedOf(kept.sitting)];
  return {
    rules,
    set: kept.sitting.set,
    original: areSame(rules, unedited) ? kept.sitting.original : unedited,
  };
}

/** Shows the files as they are now, and tries them. */
export async function refreshWorkbench() {
  if (!kept.sitting) return;
  const draft = draftOf(kept.sitting);
  const [inForce, played] = [currentTable()?.game.files_in_force, kept.sitting.rules.files];
  const isListed = (/** @type {string} */ path) =>
    !inForce || inForce.includes(path) || played[path] !== draft.files[path];
  const paths = Object.keys(draft.files).filter(isListed);
  const chosen = files.dataset.game === draft.game && paths.includes(files.value) ? files.value : draft.game;
  files.replaceChildren(...paths.map((path) => new Option(path, path, false, path === chosen)));
  files.dataset.game = draft.game;
  markAsUntried();
  await showFile();
  (await editor)?.relabel(say("file"), editorPhrases());
  await tryDraft();
}

async function showFile() {
  if (!kept.sitting || kept.tab !== "workbench") return;
  const context = () => kept.sitting && { rules: draftOf(kept.sitting), path: files.value };
  const shown = await (editor ??= openEditor(byId("editor"), context, edit));
  const text = draftOf(kept.sitting).files[files.value] ?? "";
  shown.show(`${kept.sitting.shelf} ${files.value}`, text);
  underline(shown, files.value, problems);
  button("revert").disabled = text === uneditedOf(kept.sitting).files[files.value];
}

/** Until the engine has answered, nothing that is shown is known to be about the text. */
function markAsUntried() {
  version += 1;
  Object.assign(byId("health"), { textContent: say("untried"), className: "untried" });
  byId("judged").classList.add("old");
  playtest.markIfOld();
}

/**
 * @param {string} text
 */
function edit(text) {
  if (!kept.sitting) return;
  editFile(kept.sitting, files.value, text);
  markAsUntried();
  clearTimeout(timer);
  timer = window.setTimeout(reporting(tryDraft), TYPING_PAUSE);
}

/**
 * Puts another text in the place of a file, in a way that can be undone.
 * @param {string} path
 * @param {string} text
 */
export async function replaceFile(path, text) {
  const { sitting } = kept;
  if (!sitting) return;
  const put = (/** @type {string} */ wanted) => (editFile(sitting, path, wanted), refreshWorkbench());
  const before = draftOf(sitting).files[path];
  notifyUndoable(say("edit-replaced", { path }), () => put(before));
  await put(text);
}

async function tryDraft() {
  const [sitting, mine] = [kept.sitting, ++version];
  if (!sitting) return;
  const rules = draftOf(sitting);
  const game = await ask("open", { rules, set: sitting.set, lenient: true }).catch(asObjection);
  if (mine !== version) return;
  if (game instanceof Objection) return showBroken(game);

  withdraw("rules");
  const spec = { rules, set: game.set };
  const fits = areSame(rules, sitting.rules) || (await changeRules(spec, sitting));
  if (!fits) {
    const run = () =>
      switchTo({ ...(kept.sitting ?? sitting), ...spec, from: null, actions: [], resumed: null });
    notify("rules", say("misfit"), { label: say("start-anew"), run });
  }
  if (mine !== version) return;
  playtest.markIfOld();
  await showHealth(say(fits ? "sound" : "misfit"), true, []);
  if (kept.tab !== "workbench") return;
  const checked = await ask("check", { ...spec, file: files.value });
  if (mine !== version) return;
  showExamples(checked.examples);
  await showHealth(say(fits ? "sound" : "misfit"), true, checked.problems);
}

/**
 * @param {Objection} objection
 */
async function showBroken({ message, problems }) {
  const found = problems.length > 0 ? problems : [{ is_error: true, message, help: [], place: null }];
  await showHealth(say("broken"), false, found);
  if (kept.tab === "workbench") return withdraw("rules");
  const run = () => (openTab("workbench"), jump(found[0].place));
  notify("rules", say("broken"), { label: say("show-error"), run });
}

/**
 * @param {string} text
 * @param {boolean} works
 * @param {Problem[]} found
 */
async function showHealth(text, works, found) {
  problems = found;
  Object.assign(byId("health"), { textContent: text, className: works ? "" : "broken" });
  byId("problems").replaceChildren(...problemItems(found, jump));
  await showFile();
}

/**
 * @param {Place | null} place
 */
async function jump(place) {
  if (!place || ![...files.options].some(({ value }) => value === place.file)) return;
  files.value = place.file;
  await showFile();
  (await editor)?.goTo(place.line, place.column);
}

/**
 * @param {Example[]} examples
 */
function showExamples(examples) {
  const count = (/** @type {string} */ wanted) => examples.filter(({ status }) => status === wanted).length;
  byId("score").textContent = say("score", {
    passed: count("passed"),
    all: count("passed") + count("failed"),
  });
  const items = examples.map(({ label, text, status, reasons, picture, place }) =>
    make(
      "li",
      { className: status },
      make("button", { onclick: () => jump(place) }, `${label} ${say(`example-${status}`)}`),
      drawn(picture ?? ""),
      make("p", {}, text),
      ...reasons.map((reason) => make("p", { className: "reason" }, reason)),
    ),
  );
  byId("examples").replaceChildren(...items);
  byId("judged").classList.remove("old");
}

export function setUpWorkbench() {
  const shownText = (/** @type {(sitting: Sitting) => Rules} */ rulesOf) =>
    kept.sitting ? rulesOf(kept.sitting).files[files.value] : "";
  files.onchange = reporting(refreshWorkbench);
  byId("workbench").addEventListener("open", reporting(refreshWorkbench));
  byId("download").onclick = () => download(files.value.replace(/.*\//, ""), shownText(draftOf));
  byId("revert").onclick = reporting(() => replaceFile(files.value, shownText(uneditedOf)));
  byId("playtest").onclick = () => {
    const request = comparison();
    if (request) playtest.run(say(areSame(request.rules, request.original) ? "no-edit" : "sides"), true);
  };
}
