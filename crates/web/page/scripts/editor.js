// The editor of rule files, on CodeMirror. It keeps a state for each file that it has shown.

import {
  Compartment,
  EditorState,
  EditorView,
  highlightSpecialChars,
  history,
  historyKeymap,
  keymap,
  lineNumbers,
  standardKeymap,
} from "../vendor/codemirror.js";
import { completion } from "./editor/completion.js";
import { highlighting } from "./editor/highlighting.js";
import { hoverHelp } from "./editor/hover.js";
import { indenting } from "./editor/indenting.js";
import { problemMarks, setProblems } from "./editor/problems.js";
import { lineBreakField, positionAt, replacement, textOf } from "./editor/text.js";
import { theme } from "./editor/theme.js";
import { wrapping } from "./editor/wrapping.js";

/**
 * Offsets are UTF-16 indices into `text`.
 * @typedef {object} EditorOptions
 * @property {string} label
 * @property {Record<string, string>} phrases translations, by their English text
 * @property {(text: string) => void} onChange
 * @property {import("./editor/completion.js").Complete} complete
 * @property {import("./editor/hover.js").Describe} hover
 */

/**
 * @param {string} label
 * @param {Record<string, string>} phrases
 */
function labelling(label, phrases) {
  const wayOut = "Press Escape, then Tab, to leave the editor.";
  return [
    EditorState.phrases.of(phrases),
    EditorView.contentAttributes.of({ "aria-label": label, "aria-description": phrases[wayOut] ?? wayOut }),
  ];
}

/**
 * @param {HTMLElement} parent the editor fills its height
 * @param {EditorOptions} options
 */
export function createEditor(parent, { label, phrases, onChange, complete, hover }) {
  const labelSlot = new Compartment();
  let labels = labelling(label, phrases);
  /** The text is kept as it was given, since mixed line ends cannot be had back from the state. */
  let shown = { key: /** @type {string | null} */ (null), text: "" };
  /** @type {Map<string | null, { state: EditorState, scroll: ReturnType<EditorView["scrollSnapshot"]> }>} */
  const hidden = new Map();

  const extensions = [
    lineBreakField,
    lineNumbers(),
    highlightSpecialChars(),
    history(),
    highlighting,
    wrapping,
    problemMarks,
    completion(complete),
    hoverHelp(hover),
    indenting,
    keymap.of([...standardKeymap, ...historyKeymap]),
    theme,
    EditorView.updateListener.of(({ transactions, state }) => {
      if (!transactions.some((it) => it.docChanged && !it.isUserEvent("show"))) return;
      shown.text = textOf(state);
      onChange(shown.text);
    }),
  ];
  const newState = (doc = "") => EditorState.create({ doc, extensions: [extensions, labelSlot.of(labels)] });
  const view = new EditorView({ parent, state: newState() });

  return {
    /**
     * Each key is a file with an undo history of its own. This never calls `onChange`.
     * @param {string} key
     * @param {string} text
     */
    show(key, text) {
      if (key === shown.key && text === shown.text) return;
      if (key !== shown.key) {
        hidden.set(shown.key, { state: view.state, scroll: view.scrollSnapshot() });
        const earlier = hidden.get(key);
        view.setState(earlier?.state ?? newState(text));
        if (earlier) view.dispatch({ effects: [labelSlot.reconfigure(labels), earlier.scroll] });
        else view.scrollDOM.scrollTo(0, 0);
      }
      shown = { key, text };
      view.dispatch({ ...replacement(view.state, text), userEvent: "show" });
    },

    /** @param {import("./editor/problems.js").EditorProblem[]} problems those in the file that is shown */
    underline(problems) {
      view.dispatch({ effects: setProblems.of(problems) });
    },

    /**
     * Both count from 1, and the column in code points.
     * @param {number} line
     * @param {number} column
     */
    goTo(line, column) {
      const anchor = positionAt(view.state.doc, line, column);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
    },

    /**
     * @param {string} label
     * @param {Record<string, string>} phrases
     */
    relabel(label, phrases) {
      labels = labelling(label, phrases);
      view.dispatch({ effects: labelSlot.reconfigure(labels) });
    },
  };
}
