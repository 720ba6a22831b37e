// What Enter and Tab do.

import { indentLess, indentMore, indentService, keymap } from "../../vendor/codemirror.js";

const STEP = 2;
/** Milliseconds for which Escape lets Tab leave, unless another key comes first. CodeMirror's own 2000 are few. */
const TIME_TO_LEAVE = 60_000;

const KEY = /^[^\s:#[{]+:(\s|$)/;
const OPENS_BLOCK = /^[^\s:#[{]+:(\s+[|>][-+\d]*)?(\s+#.*)?\s*$/;

/**
 * The indent of the line that a break at `column` begins.
 * @param {string} line
 * @param {number} column
 */
function indentAfter(line, column) {
  const [, spaces = "", dashes = "", rest = ""] = /^( *)((?:- +)*)(.*)/s.exec(line.slice(0, column)) ?? [];
  if (!dashes && !rest) return line.search(/[^ ]|$/);
  const content = spaces.length + dashes.length;
  if (OPENS_BLOCK.test(rest)) return content + STEP;
  // After an item that is whole on its line, such as `- red`, comes the next dash.
  return !rest || KEY.test(rest) ? content : spaces.length;
}

export const indenting = [
  indentService.of(({ state }, position) => {
    const { text, from } = state.doc.lineAt(position);
    return indentAfter(text, position - from);
  }),
  keymap.of([
    { key: "Tab", run: indentMore, shift: indentLess },
    { key: "Escape", run: (view) => (view.setTabFocusMode(TIME_TO_LEAVE), true) },
  ]),
];
