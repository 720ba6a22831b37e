// Long lines wrap under their own indent, so that the structure of a file shows on a narrow screen.

import { Decoration, EditorView } from "../../vendor/codemirror.js";

/** In characters. A deeper indent would leave a phone no room. */
const DEEPEST = 14;

/** @param {EditorView} view */
function hangingIndents({ state, viewport }) {
  const ranges = [];
  for (let position = viewport.from; position <= viewport.to;) {
    const { from, to, text } = state.doc.lineAt(position);
    const style = `--hang: ${Math.min(text.search(/[^ -]|$/) + 2, DEEPEST)}ch`;
    ranges.push(Decoration.line({ attributes: { style } }).range(from));
    position = to + 1;
  }
  return Decoration.set(ranges);
}

export const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.of(hangingIndents),
  EditorView.theme({
    ".cm-line": { paddingLeft: "calc(4px + var(--hang, 0px))", textIndent: "calc(-1 * var(--hang, 0px))" },
  }),
];
