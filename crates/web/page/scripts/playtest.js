// A playtest with its progress and its report, which says when it is no longer about the rules at hand.

import { ask } from "./api.js";
import { drawn, make } from "./dom.js";
import { messageOf } from "./notice.js";
import { kept } from "./store.js";
import { say } from "./words.js";

/**
 * @param {PlaytestRequest | null} request
 */
const subjectOf = (request) => JSON.stringify([request, kept.lang]);

export class Playtest {
  running = new AbortController();
  /** What the report is about, or empty if there is none. */
  subject = "";

  /**
   * @param {HTMLElement} root
   * @param {HTMLButtonElement} button the one that starts it
   * @param {() => PlaytestRequest | null} current what a playtest would now be about
   */
  constructor(root, button, current) {
    this.root = root;
    this.button = button;
    this.current = current;
  }

  clear() {
    this.running.abort();
    this.subject = "";
    this.root.replaceChildren();
    this.button.disabled = false;
    this.markIfOld();
  }

  /** Counts the report as current after a change that cannot alter play. */
  adopt() {
    if (!this.root.classList.contains("old")) this.subject = subjectOf(this.current());
  }

  markIfOld() {
    const isOld = this.subject !== "" && this.subject !== subjectOf(this.current());
    this.root.classList.toggle("old", isOld);
    this.root.querySelector(".old-note")?.remove();
    if (isOld) this.root.prepend(make("p", { className: "old-note" }, say("old-report")));
  }

  /**
   * @param {string} caption what is compared with what
   * @param {boolean} isUnfolded whether the tables show at once
   */
  async run(caption, isUnfolded) {
    const request = this.current();
    if (!request) return;
    this.clear();
    const { signal } = (this.running = new AbortController());
    const bar = make("progress", { ariaLabel: say("playtesting") });
    const stop = make("button", { onclick: () => (this.clear(), this.button.focus()) }, say("stop"));
    this.root.replaceChildren(make("p", { className: "running" }, say("playtesting"), bar, stop));
    this.root.scrollIntoView({ block: "nearest" });
    this.button.disabled = true;
    const subject = subjectOf(request);
    const onProgress = (/** @type {Progress} */ { done, total }) =>
      total > 0 && Object.assign(bar, { max: total, value: done });
    try {
      const { summary, report } = await ask("playtest", request, { signal, onProgress });
      const figures = [make("summary", {}, say("all-figures")), make("p", {}, caption), drawn(report)];
      this.root.replaceChildren(
        make("div", { className: "verdict" }, ...summary.map((sentence) => make("p", {}, sentence))),
        make("details", { open: isUnfolded }, ...figures),
      );
    } catch (error) {
      this.root.replaceChildren(make("p", { className: "objection" }, messageOf(error)));
    }
    this.subject = subject;
    this.button.disabled = false;
    this.markIfOld();
    if (!document.activeElement?.closest(".cm-editor"))
      this.root.firstElementChild?.scrollIntoView({ block: "nearest" });
  }
}
