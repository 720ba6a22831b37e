// Editing the rules: what is typed goes on the table as soon as it works.

import { ask, Objection } from "./api.js";
import { button, byId, drawn, make } from "./dom.js";
import { goTo, source, underline } from "./editor.js";
import { download } from "./files.js";
import { notify, reporting, withdraw } from "./notice.js";
import { openTab } from "./panels.js";
import { areSame, draftOf, editsOf, keep, kept } from "./store.js";
import { changeRules, sitDown } from "./table.js";
import { say } from "./words.js";

/** Milliseconds after the last key until the text is tried. */
const TYPING_PAUSE = 350;

const chooser = /** @type {HTMLSelectElement} */ (byId("file"));

/** @type {Problem[]} */
let problems = [];
/** Counts the changes, so that an answer about an older text is dropped. */
let version = 0;
let timer = 0;
let frame = 0;

/** Shows the files as they are now, and tries them. */
export async function refreshWorkbench() {
  if (!kept.sitting) return;
  const { game, files } = draftOf(kept.sitting);
  const chosen = chooser.dataset.game === game && chooser.value in files ? chooser.value : game;
  chooser.replaceChildren(
    ...Object.keys(files).map((path) => new Option(path, path, false, path === chosen)),
  );
  chooser.dataset.game = game;
  showFile();
  await tryDraft();
}

function showFile() {
  if (!kept.sitting) return;
  const text = draftOf(kept.sitting).files[chooser.value];
  if (source.value !== text) source.value = text;
  button("revert").disabled = text === kept.sitting.original.files[chooser.value];
  underline(problems.filter(({ file }) => file === chooser.value));
}

/**
 * @param {string} text
 */
function edit(text) {
  if (!kept.sitting) return;
  editsOf(kept.sitting.shelf)[chooser.value] = text;
  version += 1;
  // Text that is put in at once may come as an event for each line.
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => (keep(), showFile()));
  clearTimeout(timer);
  timer = window.setTimeout(reporting(tryDraft), TYPING_PAUSE);
}

async function tryDraft() {
  const [sitting, mine] = [kept.sitting, ++version];
  if (!sitting) return;
  const choice = { rules: draftOf(sitting), set: sitting.set };
  const objection = await ask("open", choice).then(
    () => null,
    (error) => error,
  );
  if (mine !== version) return;
  if (objection instanceof Objection) return showBroken(objection);
  if (objection) throw objection;

  withdraw("rules");
  const fits = areSame(choice.rules, sitting.rules) || (await changeRules(choice.rules, sitting));
  if (!fits) {
    const run = () =>
      sitDown({ ...sitting, ...choice, from: null, actions: [], resumed: null }).then(refreshWorkbench);
    notify("rules", say("misfit"), { label: say("startAnew"), run });
  }
  if (mine !== version) return;
  showHealth(say(fits ? "sound" : "misfit"), true, []);
  if (kept.tab !== "workbench") return;
  const checked = await ask("check", { ...choice, file: chooser.value });
  if (mine !== version) return;
  showHealth(say(fits ? "sound" : "misfit"), true, checked.problems);
  showExamples(checked.examples);
}

/**
 * @param {Objection} objection
 */
function showBroken({ message, problems }) {
  showHealth(
    say("broken"),
    false,
    problems.length > 0 ? problems : [{ severity: "error", message, help: [] }],
  );
  if (kept.tab === "workbench") return withdraw("rules");
  const run = () => (openTab("workbench"), jump(problems[0] ?? {}));
  notify("rules", say("broken"), { label: say("showError"), run });
}

/**
 * @param {string} text
 * @param {boolean} works
 * @param {Problem[]} found
 */
function showHealth(text, works, found) {
  problems = found;
  Object.assign(byId("health"), { textContent: text, className: works ? "" : "broken" });
  const items = found.map((problem) => {
    const place = problem.file ? `${problem.file}:${problem.line}:${problem.column} ` : "";
    const help = problem.help.map((text) => make("small", {}, text));
    const properties = { className: problem.severity, onclick: () => jump(problem) };
    return make("li", {}, make("button", properties, make("b", {}, place), problem.message, ...help));
  });
  byId("problems").replaceChildren(...items);
  showFile();
}

/**
 * @param {Partial<Place>} place
 */
function jump({ file, line = 1, column = 1 }) {
  if (!file || ![...chooser.options].some(({ value }) => value === file)) return;
  chooser.value = file;
  showFile();
  goTo(line, column);
}

/**
 * @param {Example[]} examples
 */
function showExamples(examples) {
  const count = (/** @type {string} */ wanted) => examples.filter(({ status }) => status === wanted).length;
  byId("score").textContent = say("score", `${count("passed")} / ${count("passed") + count("failed")}`);
  const items = examples.map(({ label, text, status, reasons, picture, place }) =>
    make(
      "li",
      { className: status },
      make("button", { onclick: () => jump(place ?? {}) }, `${label} ${say(status)}`),
      drawn(picture ?? ""),
      make("p", {}, text),
      ...reasons.map((reason) => make("p", { className: "reason" }, reason)),
    ),
  );
  byId("examples").replaceChildren(...items);
}

async function playtest() {
  if (!kept.sitting) return;
  const { original, set } = kept.sitting;
  const rules = draftOf(kept.sitting);
  button("playtest").disabled = true;
  byId("report").replaceChildren(make("p", {}, say("playtesting")));
  try {
    const report = await ask("playtest", { rules, set, original });
    byId("report").replaceChildren(
      make("p", {}, say(areSame(rules, original) ? "noEdit" : "sides")),
      drawn(report),
    );
    if (document.activeElement !== source) byId("report").scrollIntoView({ block: "start" });
  } catch (error) {
    byId("report").replaceChildren();
    throw error;
  } finally {
    button("playtest").disabled = false;
  }
}

export function setUpWorkbench() {
  source.oninput = () => edit(source.value);
  chooser.onchange = reporting(refreshWorkbench);
  byId("workbench").addEventListener("open", reporting(tryDraft));
  byId("download").onclick = () => download(chooser.value.replace(/.*\//, ""), source.value);
  byId("playtest").onclick = reporting(playtest);
  byId("revert").onclick = () => {
    if (kept.sitting && confirm(say("sureToRevert"))) edit(kept.sitting.original.files[chooser.value]);
  };
}
