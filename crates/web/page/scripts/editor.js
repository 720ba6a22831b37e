// The text area, with problems shown at their places.

import { byId, make, reveal } from "./dom.js";

export const source = /** @type {HTMLTextAreaElement} */ (byId("source"));

/**
 * Columns count characters, as the server does, and not UTF-16 units.
 * @param {string} text
 * @param {Problem | undefined} problem
 */
function line(text, problem) {
  if (!problem) return make("div", {}, text);
  const letters = [...text, " "];
  const start = Math.min((problem.column ?? 1) - 1, letters.length - 1);
  const end =
    problem.end_line === problem.line ? Math.max((problem.end_column ?? 0) - 1, start + 1) : undefined;
  const [before, marked] = [letters.slice(0, start).join(""), letters.slice(start, end).join("")];
  const after = end === undefined ? "" : letters.slice(end).join("");
  return make(
    "div",
    { className: problem.severity },
    before,
    make("mark", {}, marked),
    after,
    make("i", {}, problem.message),
  );
}

/**
 * @param {Problem[]} problems those in the file that is shown
 */
export function underline(problems) {
  const first = new Map(problems.toReversed().map((problem) => [problem.line, problem]));
  const lines = document.createDocumentFragment();
  source.value.split("\n").forEach((text, index) => lines.append(line(text, first.get(index + 1))));
  byId("lines").replaceChildren(lines);
  // The area scrolls by itself for the moment before it has grown.
  source.scrollTo(0, 0);
}

/**
 * @param {number} line
 * @param {number} column
 */
export function goTo(line, column) {
  const lines = source.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")];
  const offset = before.join("\n").length;
  source.focus({ preventScroll: true });
  source.setSelectionRange(offset, offset);
  const shown = byId("lines").children[line - 1];
  if (shown instanceof HTMLElement) reveal(byId("editor"), shown);
  byId("editor").scrollIntoView({ block: "nearest" });
}
