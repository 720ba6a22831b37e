// Making elements. A string always becomes text; only `drawn` takes markup.

/**
 * @param {string} id
 */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} id
 */
export function button(id) {
  return /** @type {HTMLButtonElement} */ (byId(id));
}

/**
 * @param {string} id
 */
export function input(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} id
 */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {...(Node | string | null | false)} children
 * @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

/**
 * Markup that the engine has made, and in which it has escaped every text of a rule file.
 * @param {string} markup
 * @param {string} [className]
 */
export function drawn(markup, className = "") {
  return make("span", { innerHTML: markup, className });
}

/**
 * Scrolls a panel to one of its elements, and leaves the page where it is.
 * @param {HTMLElement} panel
 * @param {HTMLElement} element
 */
export function reveal(panel, element) {
  const room = Math.max(0, panel.clientHeight - element.offsetHeight);
  panel.scrollTop = element.offsetTop - room / 3;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
