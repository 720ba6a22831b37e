// A game in a link. All of it is in the fragment, which a browser sends to no server.

import { ask } from "./api.js";
import { byId, dialog, input } from "./dom.js";
import { hasEmbeddedEngine } from "./engine/workers.js";
import { importGame } from "./games.js";
import { objectionLine, reporting } from "./notice.js";
import { currentTable, specOf } from "./table.js";
import { say } from "./words.js";

/**
 * @param {string} link a whole one, or only what follows its `#`
 */
async function openLink(link) {
  const fragment = link
    .slice(link.indexOf("#") + 1)
    .trim()
    .replace(/%3D/i, "=");
  await importGame(await ask("read_link", { fragment }), say("link-opened"));
}

/** Opens the link in the address, if there is one. */
export async function openAddress() {
  const { hash } = location;
  if (hash.length < 2) return;
  // Else a reload would open it again, in the place of the game as it has gone on.
  history.replaceState(null, "", location.href.split("#")[0]);
  await openLink(hash);
}

/**
 * A handler whose failure is shown in the dialog.
 * @param {() => Promise<unknown>} work
 */
function inDialog(work) {
  const object = objectionLine("link-objection");
  return reporting(() => (object(""), work()), object);
}

const writeLink = inDialog(async () => {
  const table = currentTable();
  input("link").value = byId("copied").textContent = "";
  if (!table) return;
  const wasWanted = input("with-position").checked;
  const position = wasWanted ? table.view.position : null;
  const fragment = await ask("write_link", {
    ...specOf(table.sitting),
    seats: table.sitting.seats,
    position,
  });
  if (wasWanted === input("with-position").checked)
    input("link").value = `${location.href.split("#")[0]}#${fragment}`;
});

async function copyLink() {
  input("link").select();
  // The clipboard is closed to a page that came over plain HTTP.
  const isCopied = await navigator.clipboard?.writeText(input("link").value).then(
    () => true,
    () => false,
  );
  byId("copied").textContent = say(isCopied ? "copied" : "copy-by-hand");
}

/**
 * @param {boolean} isSending false shows only the field for a link that one has got
 */
export async function showLinks(isSending) {
  byId("sending").hidden = !isSending || !currentTable();
  byId("local-link").hidden = hasEmbeddedEngine && location.protocol.startsWith("http");
  byId("send").hidden = !navigator.share;
  input("received").value = "";
  dialog("links").showModal();
  await writeLink();
}

export function setUpLinks() {
  byId("with-position").onchange = writeLink;
  byId("link").onfocus = () => input("link").select();
  byId("copy").onclick = copyLink;
  // It fails only if the user backs out.
  byId("send").onclick = () => navigator.share({ url: input("link").value }).catch(() => {});
  byId("close-links").onclick = () => dialog("links").close();
  byId("open-link").onclick = inDialog(async () => {
    await openLink(input("received").value);
    dialog("links").close();
  });
  byId("received").onkeydown = ({ key }) => void (key === "Enter" && byId("open-link").click());
}
