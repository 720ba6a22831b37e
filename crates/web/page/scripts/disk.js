// Follows the given files on disk, and notices when the server is gone.

import { ask } from "./api.js";
import { messageOf, notify, reporting, withdraw } from "./notice.js";
import { editsOf, GIVEN, keep, kept } from "./store.js";
import { nudge } from "./table.js";
import { say } from "./words.js";
import { refreshWorkbench } from "./workbench.js";

/** Milliseconds between two looks. */
const INTERVAL = 700;

/** The last trouble, so that each is told once. */
let told = "";

/**
 * @param {string} trouble empty if all is well
 */
function tellOnce(trouble) {
  if (trouble === told) return;
  if (told === say("noServer")) {
    withdraw("error");
    nudge();
  }
  told = trouble;
  if (trouble) notify("disk", trouble);
  else withdraw("disk");
}

/**
 * @param {string} path
 * @param {string} text
 */
function take(path, text) {
  editsOf(GIVEN)[path] = text;
  keep();
  return kept.sitting?.shelf === GIVEN && refreshWorkbench();
}

/**
 * An edit in the page is never overwritten unasked.
 * @param {Given | null} given
 */
async function look(given) {
  const files = await ask("disk");
  tellOnce(files.flatMap(({ trouble }) => trouble ?? []).join(" "));
  for (const { path, text } of files) {
    const original = kept.sitting?.shelf === GIVEN ? kept.sitting.original : given?.rules;
    const seen = kept.disk[path] ?? original?.files[path];
    if (text === undefined || text === seen) continue;
    kept.disk[path] = text;
    keep();
    if ([seen, text].includes(editsOf(GIVEN)[path] ?? seen)) reporting(() => take(path, text))();
    else notify("conflict", say("conflict", path), { label: say("takeDisk"), run: () => take(path, text) });
  }
}

/**
 * @param {Given | null} given
 */
export async function followDisk(given) {
  await look(given).catch((error) => tellOnce(messageOf(error)));
  setTimeout(() => followDisk(given), given?.on_disk ? INTERVAL : 4 * INTERVAL);
}
