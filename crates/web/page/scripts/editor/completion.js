// Completion as one types, and on Ctrl-Space.

import { acceptCompletion, autocompletion, keymap } from "../../vendor/codemirror.js";
import { textOf, toOffset, toPosition } from "./text.js";

/**
 * @typedef {{ label: string, insert: string, kind: string, detail: string }} Item
 * @typedef {(text: string, offset: number) => Promise<{ start: number, end: number, items: Item[] } | null>} Complete
 */

const WORD = /^[\p{L}\p{N}_]*$/u;

/** @param {Complete} complete */
export function completion(complete) {
  /** @type {import("../../vendor/codemirror.js").CompletionSource} */
  async function source(context) {
    const { state, pos, explicit } = context;
    if (!explicit && !context.matchBefore(/\p{L}[\p{L}\p{N}_-]*/u)) return null;
    const found = await complete(textOf(state), toOffset(state, pos));
    if (!found) return null;
    const [from, to] = [toPosition(state, found.start), toPosition(state, found.end)];
    // After a whole word the list closes, so that Enter begins a new line.
    const isWhole = (/** @type {string} */ word) => found.items.some(({ insert }) => insert === word);
    if (!explicit && (from === pos || isWhole(state.sliceDoc(from, to)))) return null;
    return {
      from,
      // CodeMirror filters by the whole range, so this ends at the cursor and `apply` takes the rest of the word.
      to: pos,
      options: found.items.map(({ label, insert, kind, detail }) => ({
        label,
        detail,
        type: kind,
        apply(view, _, start, end) {
          view.dispatch({
            changes: { from: start, to: Math.min(end + to - pos, view.state.doc.length), insert },
            selection: { anchor: start + insert.length },
            scrollIntoView: true,
            userEvent: "input.complete",
          });
        },
      })),
      validFor: (word, _, end, now) =>
        WORD.test(word) && !isWhole(word) && now.doc.length - end === state.doc.length - pos,
    };
  }

  return [
    autocompletion({ override: [source], icons: false, filterStrict: true }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
  ];
}
