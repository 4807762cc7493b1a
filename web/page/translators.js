// Keeps the page drawing while a browser's translator rewrites its text.

import { render } from "lit-html";
import { byId, empty } from "./dom.js";

// Chrome and Edge put <font> in place of a text node, and lit then sets `data` on that.
Object.defineProperty(HTMLFontElement.prototype, "data", {
  /** @this {HTMLElement} @param {string} text */
  set(text) {
    while (this.nextSibling?.nodeName === "FONT") this.nextSibling.remove();
    this.replaceWith(text);
  },
});

/**
 * Other translators drop the comments that lit finds its places by, and it has to start afresh.
 * A template that is itself at fault throws again.
 * @param {unknown} template @param {string} id @returns {boolean} Whether the nodes were kept.
 */
export function renderInto(template, id) {
  try {
    render(template, byId(id));
    return true;
  } catch {
    empty(id);
    render(template, byId(id));
    return false;
  }
}
