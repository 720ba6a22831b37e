// The page's own words, from the Fluent files that the engine reads too. Those about a game come from the engine.

import { FluentBundle, FluentResource } from "../vendor/fluent.js";
import { kept } from "./store.js";

/** @type {Map<string, FluentBundle>} */
const bundles = new Map();

export async function loadWords() {
  const links = [...document.querySelectorAll('link[rel="locale"]')];
  const load = async (/** @type {Element} */ link) => {
    const [lang, href] = ["hreflang", "href"].map((name) => link.getAttribute(name) ?? "");
    const bundle = new FluentBundle(lang, { useIsolating: false });
    // Most messages are the engine's, and parsing them would slow the start.
    const own = (await (await fetch(href)).text()).match(/^page-.*(\n[ }].*)*/gm) ?? [];
    bundle.addResource(new FluentResource(own.join("\n")));
    bundles.set(lang, bundle);
  };
  await Promise.all(links.map(load));
}

/**
 * A language in which only rule files have texts gets the English words.
 * @param {string} id without the `page-` that it has in the files
 * @param {Record<string, string | number>} [values]
 */
export function say(id, values) {
  const bundle = bundles.get(kept.lang) ?? bundles.get("en");
  const pattern = bundle?.getMessage(`page-${id}`)?.value;
  if (!bundle || !pattern) throw new Error(`there is no message page-${id}`);
  return bundle.formatPattern(pattern, values);
}

/** Fills in every element that names its words. */
export function translatePage() {
  document.documentElement.lang = kept.lang;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(element.getAttribute("data-label") ?? "");
  }
}
