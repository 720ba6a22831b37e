// Follows the given files on disk. An edit in the page is never overwritten unasked.

import { ask } from "./api.js";
import { notify, notifyUndoable, withdraw } from "./notice.js";
import { GIVEN, isBehind, keep, kept } from "./store.js";
import { say } from "./words.js";
import { refreshWorkbench } from "./workbench.js";

/** Milliseconds between two looks. */
const INTERVAL = 700;

/** What was last told, so that each thing is told once. */
const told = { trouble: "", conflict: "" };

/**
 * @param {string} path
 * @param {string | undefined} edit none leaves the text on disk
 */
async function settle(path, edit) {
  const edits = (kept.edits[GIVEN] ??= {});
  if (edit === undefined) delete edits[path];
  else edits[path] = edit;
  told.conflict = "";
  withdraw("conflict");
  kept.conflicts = kept.conflicts.filter((other) => other !== path);
  keep();
  if (kept.sitting?.shelf === GIVEN) await refreshWorkbench();
}

function showConflict() {
  const path = kept.conflicts.find((path) => kept.edits[GIVEN]?.[path] !== undefined) ?? "";
  const question = path && say("conflict", { path });
  if (question === told.conflict) return;
  told.conflict = question;
  if (!path) return withdraw("conflict");
  const takeDisk = () => {
    const mine = kept.edits[GIVEN][path];
    notifyUndoable(say("edit-replaced", { path }), () => settle(path, mine));
    return settle(path, undefined);
  };
  const keepMine = () => settle(path, kept.edits[GIVEN][path]);
  notify(
    "conflict",
    question,
    { label: say("take-disk"), run: takeDisk },
    { label: say("keep-mine"), run: keepMine },
  );
}

/**
 * @param {Given} given
 */
async function look(given) {
  const files = await ask("disk", null);
  if (isBehind()) return;
  const trouble = files.flatMap(({ trouble }) => trouble ?? []).join(" ");
  if (trouble !== told.trouble) withdraw("disk");
  if (trouble !== told.trouble && trouble) notify("disk", say("disk-trouble", { trouble }));
  told.trouble = trouble;
  for (const { path, text } of files) {
    const original = kept.sitting?.shelf === GIVEN ? kept.sitting.original : given.rules;
    const before = kept.disk[path] ?? original.files[path];
    if (text === null || text === before) continue;
    kept.disk[path] = text;
    if ([undefined, before, text].includes(kept.edits[GIVEN]?.[path])) await settle(path, undefined);
    else if (!kept.conflicts.includes(path)) kept.conflicts.push(path);
    keep();
  }
  showConflict();
}

/**
 * @param {Given} given
 */
export async function followDisk(given) {
  try {
    await look(given);
  } finally {
    setTimeout(() => followDisk(given), INTERVAL);
  }
}
