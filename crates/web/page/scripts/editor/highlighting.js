// Colours for YAML, and for the law inside it. It follows the keys, since they say which values are law.

import { HighlightStyle, StreamLanguage, syntaxHighlighting, tags } from "../../vendor/codemirror.js";
import { KEYWORDS } from "./keywords.js";

/** @import { StringStream } from "../../vendor/codemirror.js" */

/**
 * @typedef {object} State
 * @property {{ name: string, column: number, depth: number }[]} keys those that lead to this place
 * @property {number} depth how many brackets are open
 * @property {number} owner the column of the last key or dash; its value goes on in lines that are indented further
 * @property {"" | "plain" | "block" | "'" | '"'} scalar the style of the one that has begun
 */

/** The keys whose values are law. Completion has its own list, in `crates/ide/src/cursor.rs`. */
const LAW_PATHS = [
  /^\w+\.law$/,
  /^requires\.that$/,
  /^setup\./,
  /^equipment\.(zones|route|forks|grid|dice)\b/,
  /^equipment\.(seats|impossible)\b.*\.when$/,
  /^equipment\.(tracks|pieces)\.[^.]+\.(cells|count)$/,
];

const KEY = /^(?:"[^"]*"|'[^']*'|[^\s:,[\]{}#"'][^:,[\]{}#]*)(?=:(?:\s|$))/;
const CONSTANT = /^(?:-?\d+|true|false)(?=\s*$|\s+#)/;
const CONSTANT_IN_BRACKETS = /^(?:-?\d+|true|false)(?=\s*(?:$|[,\]}])|\s+#)/;
const WORD = /^[\p{L}\p{M}\p{N}_]+/u;

/**
 * @param {StringStream} stream
 * @param {State} state
 */
function beginLine(stream, state) {
  const [column, line] = [stream.indentation(), stream.string.trimStart()];
  if (!line || (state.scalar !== "block" && line.startsWith("#"))) return;
  if (column > state.owner && (state.scalar || state.depth)) return;
  // Whatever was left open ends here, so that a half-typed line does not colour the rest of the file.
  Object.assign(state, { scalar: "", depth: 0 });
  const reach = line.startsWith("-") ? column + 1 : column;
  state.keys = state.keys.filter((key) => key.depth === 0 && key.column < reach);
}

/**
 * @param {StringStream} stream
 * @param {State} state
 */
function token(stream, state) {
  if (stream.sol()) beginLine(stream, state);
  if (stream.eatSpace()) return null;
  const mayBeComment = state.scalar === "" || state.scalar === "plain";
  if (mayBeComment && /^\s?$/.test(stream.string.charAt(stream.pos - 1)) && stream.match(/^#.*/))
    return "comment";
  if (mayBeComment && state.depth && stream.match(/^[,\]}]/)) {
    state.keys = state.keys.filter((key) => key.depth < state.depth);
    if (stream.current() !== ",") state.depth -= 1;
    state.scalar = "";
    return "punctuation";
  }
  return state.scalar ? inScalar(stream, state) : beforeScalar(stream, state);
}

/**
 * @param {StringStream} stream
 * @param {State} state
 */
function beforeScalar(stream, state) {
  const column = stream.pos;
  if (stream.match(/^:(?=\s|$)/)) return "punctuation";
  if (!state.depth && stream.match(/^-(?=\s|$)/)) {
    state.owner = column;
    return "punctuation";
  }
  if (stream.match(KEY)) {
    state.keys = [...state.keys, { name: stream.current(), column, depth: state.depth }];
    if (!state.depth) state.owner = column;
    return "propertyName";
  }
  if (stream.match(/^[[{]/)) {
    state.depth += 1;
    return "punctuation";
  }
  if (stream.match(/^[|>][-+\d]*(?=\s*$|\s+#)/)) {
    stream.skipToEnd();
    state.scalar = "block";
    return "punctuation";
  }
  if (stream.match(/^["']/)) {
    state.scalar = stream.current() === "'" ? "'" : '"';
    return "punctuation";
  }
  state.scalar = "plain";
  return stream.match(state.depth ? CONSTANT_IN_BRACKETS : CONSTANT) ? "number" : inScalar(stream, state);
}

/**
 * @param {StringStream} stream
 * @param {State} state
 */
function inScalar(stream, state) {
  if (state.scalar === '"' ? stream.match(/^\\./) : state.scalar === "'" && stream.match("''")) return null;
  if (state.scalar.length === 1 && stream.eat(state.scalar)) {
    state.scalar = "";
    return "punctuation";
  }
  if (!stream.match(WORD)) {
    stream.next();
    return null;
  }
  const [word, path] = [stream.current(), state.keys.map(({ name }) => name).join(".")];
  if (!LAW_PATHS.some((pattern) => pattern.test(path))) return null;
  if (/^\d+$/.test(word)) return "number";
  // The name of a paragraph, as in `waive must-capture`, may have a keyword in it.
  const isHyphenated =
    /\p{L}-$/u.test(stream.string.slice(0, stream.start)) || stream.match(/^-\p{L}/u, false);
  return KEYWORDS.has(word) && !isHyphenated ? "keyword" : null;
}

export const highlighting = [
  StreamLanguage.define({
    startState: () => /** @type {State} */ ({ keys: [], depth: 0, owner: -1, scalar: "" }),
    token,
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, class: "cm-key" },
      { tag: tags.keyword, class: "cm-keyword" },
      { tag: tags.number, class: "cm-number" },
      { tag: tags.comment, class: "cm-comment" },
      { tag: tags.punctuation, class: "cm-punctuation" },
    ]),
  ),
];
