// A sentence with blanks: as one of a list, and to be filled in.

import { make } from "../dom.js";
import { say } from "../words.js";

/**
 * @param {Sentence[]} sentences
 * @param {(sentence: Sentence) => unknown} onChoice
 */
export function sentenceList(sentences, onChoice) {
  const preview = (/** @type {Part} */ part) => {
    if (part.sort === "words") return part.text;
    const label =
      part.sort === "cells" ? part.label : part.choices.find((it) => it.value === part.value)?.label;
    return make("span", { className: "blank" }, label ?? "");
  };
  const groups = [...new Set(sentences.map(({ group }) => group))];
  return groups.flatMap((group) => {
    const members = sentences.filter((it) => it.group === group);
    const buttons = members.map((it) =>
      make("button", { value: it.id, onclick: () => onChoice(it) }, ...it.parts.map(preview)),
    );
    return [make("h3", {}, group), ...buttons];
  });
}

/**
 * @param {Sentence} sentence
 * @param {string | null} picking the blank whose cells are being picked
 * @param {(blank: string, value: string) => unknown} onChoice
 * @param {(blank: string) => unknown} onPicking
 */
export function sentenceForm({ parts }, picking, onChoice, onPicking) {
  return parts.map((part) => {
    if (part.sort === "words") return part.text;
    const id = `blank-${part.name}`;
    if (part.sort === "cells") {
      const properties = {
        id,
        ariaPressed: String(picking === part.name),
        onclick: () => onPicking(part.name),
      };
      return make("button", properties, part.most > 1 ? `${part.label} (${part.value.length})` : part.label);
    }
    const items = part.choices.map(
      ({ value, label }) => new Option(label, value, false, value === part.value),
    );
    const select = make("select", { id, ariaLabel: say("blank") }, ...items);
    select.onchange = () => onChoice(part.name, select.value);
    return select;
  });
}
