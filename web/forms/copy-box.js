// A box of text, with a button that puts it on the clipboard.

import { html } from "lit-html";
import { button } from "../page/buttons.js";
import { around, find, findAll } from "../page/dom.js";
import { labels } from "../page/labels.js";

/** What was copied is now out of date. */
export function forgetCopies() {
  for (const output of findAll(".copy-box output")) output.replaceChildren();
}

/** Copy a text box, and say whether that worked. @param {HTMLElement} within */
async function copyText(within) {
  const box = find("[data-copy]", within);
  if (!(box instanceof HTMLTextAreaElement)) return false;
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy"); // Frames and plain HTTP have only the older way.
  }
}

/** @param {string} text @param {string} label @param {boolean} [isDecksLink] */
export function copyBox(text, label, isDecksLink) {
  /** @param {Event} event */
  async function copy(event) {
    const parts = /** @type {HTMLElement} */ (around(event, ".copy-box"));
    const outcome = (await copyText(parts)) ? labels.copied : labels.copy_by_hand;
    forgetCopies();
    find("output", parts)?.replaceChildren(outcome);
  }
  return html`<div class="copy-box">
    <textarea class="code" data-copy ?data-link=${isDecksLink} readonly rows="4" aria-label=${label} .value=${text}></textarea>
    <div class="row">${button("copy", labels.copy, copy, { main: true })}<output></output></div>
  </div>`;
}
