// Converts between a file's text and CodeMirror's document, in which every line break has length 1.

import { isolateHistory, StateEffect, StateField } from "../../vendor/codemirror.js";

/** @import { EditorState, StateEffectType, Text } from "../../vendor/codemirror.js" */

/** @type {StateEffectType<string>} */
const setLineBreak = StateEffect.define();

export const lineBreakField = StateField.define({
  create: () => "\n",
  update: (lineBreak, { effects }) => effects.find((effect) => effect.is(setLineBreak))?.value ?? lineBreak,
});

/** @param {EditorState} state */
export function textOf(state) {
  return state.doc.sliceString(0, state.doc.length, state.field(lineBreakField));
}

/**
 * From a position in the document to an offset in `textOf(state)`.
 * @param {EditorState} state
 * @param {number} position
 */
export function toOffset(state, position) {
  return state.doc.sliceString(0, position, state.field(lineBreakField)).length;
}

/**
 * @param {EditorState} state
 * @param {number} offset
 */
export function toPosition(state, offset) {
  return textOf(state).slice(0, offset).replaceAll("\r\n", "\n").length;
}

/**
 * Both count from 1, and the column in code points. Out of range, they give the nearest position.
 * @param {Text} doc
 * @param {number} line
 * @param {number} column
 */
export function positionAt(doc, line, column) {
  if (line > doc.lines) return doc.length;
  const { from, text } = doc.line(Math.max(line, 1));
  return from + [...text].slice(0, Math.max(column - 1, 0)).join("").length;
}

/**
 * The transaction that makes `text` the document. It leaves alone the start and the end that stay the same.
 * @param {EditorState} state
 * @param {string} text
 */
export function replacement(state, text) {
  const effects = setLineBreak.of(/\r\n?|\n/.exec(text)?.[0] ?? "\n");
  const doc = state.toText(text);
  if (doc.eq(state.doc)) return { effects };

  const [before, after] = [[...state.doc.toString()], [...doc.toString()]];
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start += 1;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  const from = before.slice(0, start).join("").length;
  const to = before.slice(0, before.length - end).join("").length;
  const { head } = state.selection.main;
  return {
    changes: { from, to, insert: after.slice(start, after.length - end).join("") },
    selection: from < head && head < to ? { anchor: similarPosition(state.doc, head, doc) } : undefined,
    annotations: isolateHistory.of("full"),
    effects,
  };
}

/**
 * The same column of the nearest line with the same text, or else of the line with the same number.
 * @param {Text} before
 * @param {number} position
 * @param {Text} after
 */
function similarPosition(before, position, after) {
  const { number, text, from } = before.lineAt(position);
  const equal = [...after.iterLines()].flatMap((other, index) => (other === text ? [index + 1] : []));
  const [nearest = number] = equal.sort((a, b) => Math.abs(a - number) - Math.abs(b - number));
  return positionAt(after, nearest, [...text.slice(0, position - from)].length + 1);
}
