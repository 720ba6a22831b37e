// The look of the editor, in the colours of `styles/page.css`.

import { EditorView } from "../../vendor/codemirror.js";

const CODE = "ui-monospace, monospace";
const PROSE = "system-ui, sans-serif";

export const theme = EditorView.theme({
  "&": {
    height: "100%",
    border: "1px solid var(--line)",
    background: "var(--paper)",
    color: "var(--ink)",
    fontSize: "0.875rem",
  },
  // iOS zooms in on a field with a smaller font.
  "@media (max-width: 820px), (pointer: coarse)": { ".cm-scroller, .cm-tooltip": { fontSize: "16px" } },
  "&.cm-focused": { outline: "2px solid var(--note)", outlineOffset: "-1px" },
  ".cm-scroller": { fontFamily: CODE, lineHeight: "1.45", overflow: "auto" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--cloth)", color: "var(--faint)", overflowWrap: "normal" },

  ".cm-key": { color: "var(--good)" },
  ".cm-keyword": { color: "var(--note)", fontWeight: "bold" },
  ".cm-number": { color: "var(--warn)" },
  ".cm-comment": { color: "var(--faint)", fontStyle: "italic" },
  ".cm-punctuation": { color: "var(--faint)" },

  ".cm-error": { "--tone": "var(--bad)", "--stroke": "solid" },
  ".cm-warning": { "--tone": "var(--warn)", "--stroke": "dotted" },
  ".cm-problem": { textDecoration: "underline wavy var(--tone) 1.5px", textDecorationSkipInk: "none" },
  ".cm-line[data-problems]::after": {
    content: "attr(data-problems)",
    display: "block",
    textIndent: "0",
    whiteSpace: "pre-wrap",
    padding: "0.2em 0.6em",
    borderLeft: "4px var(--stroke) var(--tone)",
    background: "color-mix(in srgb, var(--tone) 8%, var(--paper))",
    color: "var(--tone)",
    font: `0.875rem/1.35 ${PROSE}`,
  },

  ".cm-tooltip": {
    maxWidth: "min(36rem, 100vw - 1rem)",
    border: "1px solid var(--line)",
    borderRadius: "0.3rem",
    background: "var(--paper)",
    boxShadow: "0 2px 8px #0003",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { minWidth: "0", maxWidth: "100%", fontFamily: CODE },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.3em 0.5em" },
  "@media (pointer: coarse)": { ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.6em 0.5em" } },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--note)", color: "var(--paper)" },
  ".cm-completionDetail": { marginLeft: "1em", font: `0.85em ${PROSE}`, opacity: "0.8" },
  ".cm-help": {
    maxHeight: "40dvh",
    padding: "0.4em 0.6em",
    overflow: "auto",
    font: `0.875rem/1.35 ${PROSE}`,
  },
  ".cm-help p, .cm-help pre": { margin: "0.3em 0 0", whiteSpace: "pre-wrap" },
  "code, pre": { fontFamily: CODE },
});
