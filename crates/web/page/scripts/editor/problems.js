// Problems, underlined. Each message stands under its line, since a phone has no pointer to hover with.

import { Decoration, EditorView, StateEffect, StateField } from "../../vendor/codemirror.js";
import { positionAt } from "./text.js";

/** @import { StateEffectType, Text } from "../../vendor/codemirror.js" */

/**
 * Lines and columns count from 1, and columns in code points. A problem with no line is not shown.
 * @typedef {object} EditorProblem
 * @property {"error" | "warning"} severity
 * @property {string} message
 * @property {string[]} help
 * @property {number | null} [line]
 * @property {number | null} [column]
 * @property {number | null} [end_line]
 * @property {number | null} [end_column]
 */

/** @type {StateEffectType<EditorProblem[]>} */
export const setProblems = StateEffect.define();

/**
 * @param {Text} doc
 * @param {EditorProblem} problem
 * @param {number} from
 */
function underline(doc, { end_line, end_column, severity }, from) {
  const line = doc.lineAt(from);
  let to = positionAt(doc, end_line ?? line.number, end_column ?? Infinity);
  // An empty range takes the next character, or at the end of a line the last one.
  if (to <= from) to = from + ([...doc.sliceString(from, line.to)][0]?.length ?? 0);
  if (to === from) from -= [...line.text].at(-1)?.length ?? 0;
  return from === to ? [] : [Decoration.mark({ class: `cm-problem cm-${severity}` }).range(from, to)];
}

/**
 * The style sheet shows them. Typing just before a block widget would lose the line break after it.
 * @param {EditorProblem[]} problems those of one line
 */
function messages(problems) {
  const severity = problems.some(({ severity }) => severity === "error") ? "error" : "warning";
  const text = problems.flatMap(({ message, help }) => [message, ...help]).join("\n");
  return Decoration.line({ class: `cm-${severity}`, attributes: { "data-problems": text } });
}

/**
 * @param {Text} doc
 * @param {EditorProblem[]} problems
 */
function decorations(doc, problems) {
  /** @type {Map<number, EditorProblem[]>} */
  const byLineStart = new Map();
  const ranges = [];
  for (const problem of problems) {
    if (typeof problem.line !== "number") continue;
    const from = positionAt(doc, problem.line, problem.column ?? 1);
    const start = doc.lineAt(from).from;
    byLineStart.set(start, [...(byLineStart.get(start) ?? []), problem]);
    ranges.push(...underline(doc, problem, from));
  }
  byLineStart.forEach((ofLine, start) => ranges.push(messages(ofLine).range(start)));
  return Decoration.set(ranges, true);
}

export const problemMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const problems = effects.find((effect) => effect.is(setProblems))?.value;
    return problems ? decorations(newDoc, problems) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
