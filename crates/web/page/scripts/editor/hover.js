// What the word under the pointer means.

import { hoverTooltip } from "../../vendor/codemirror.js";
import { textOf, toOffset, toPosition } from "./text.js";

/**
 * @typedef {{ start: number, end: number, title: string, text: string, code?: string | null }} Help
 * @typedef {(text: string, offset: number) => Promise<Help | null>} Describe
 */

/**
 * Strings become text nodes, so nothing from a rule file is read as HTML.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * A text with its parts in backticks as code.
 * @param {string} text
 */
function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));
}

/** @param {Describe} describe */
export function hoverHelp(describe) {
  return hoverTooltip(
    async (view, position) => {
      const { state } = view;
      const help = await describe(textOf(state), toOffset(state, position));
      if (!help || view.state.doc !== state.doc) return null;
      const dom = element("div", "cm-help", element("b", "", help.title));
      if (help.text) dom.append(element("p", "", ...withCode(help.text)));
      if (help.code) dom.append(element("pre", "", help.code));
      const [pos, end] = [toPosition(state, help.start), toPosition(state, help.end)];
      return { pos, end, above: true, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );
}
