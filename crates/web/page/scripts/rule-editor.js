// The editor of a rule file, with completion and hover from the engine. CodeMirror is loaded when first needed.

import { ask } from "./api.js";
import { make } from "./dom.js";
import { say } from "./words.js";

/** Milliseconds after the last key until the text is tried. */
export const TYPING_PAUSE = 350;

/** CodeMirror's own words. */
export function editorPhrases() {
  return {
    Completions: say("completions"),
    "Selection deleted": say("selection-deleted"),
    "Control character": say("control-character"),
    "Press Escape, then Tab, to leave the editor.": say("leave-editor"),
  };
}

/**
 * @param {HTMLElement} parent
 * @param {() => {rules: Rules, path: string} | null} context the files that the text may name, and its own path
 * @param {(text: string) => void} onChange
 */
export async function openEditor(parent, context, onChange) {
  const { createEditor } = await import("./editor.js");
  return createEditor(parent, {
    label: say("file"),
    phrases: editorPhrases(),
    onChange,
    async complete(text, offset) {
      const file = context();
      return file && ask("complete", { ...file, text, offset });
    },
    async hover(text, offset) {
      const file = context();
      return file && ask("hover", { ...file, text, offset });
    },
  });
}

/** @typedef {Awaited<ReturnType<typeof openEditor>>} Editor */

/**
 * @param {Editor} editor
 * @param {string} path
 * @param {Problem[]} problems
 */
export function underline(editor, path, problems) {
  const own = problems.filter(({ place }) => place?.file === path);
  editor.underline(own.map((it) => ({ ...it, ...it.place, severity: it.is_error ? "error" : "warning" })));
}

/**
 * @param {Problem[]} problems
 * @param {(place: Place | null) => unknown} jump
 */
export function problemItems(problems, jump) {
  return problems.map(({ is_error, message, help, place }) => {
    const where = make("b", {}, place ? `${place.file}:${place.line}:${place.column} ` : "");
    const properties = { className: is_error ? "error" : "warning", onclick: () => jump(place) };
    return make(
      "li",
      {},
      make("button", properties, where, message, ...help.map((it) => make("small", {}, it))),
    );
  });
}
