// A sheet's frame, and the tables and lists that go in it.

/** @import { Grid, Screen, Sheet, SheetName } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { opens } from "../page/buttons.js";
import { icon } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { closeSheets } from "./dialogs.js";

/** @param {Grid} table */
export const grid = ({ caption, head, rows }) => html`<table>
  <caption>${caption}</caption>
  <thead><tr>${head.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
  <tbody>
    ${rows.map(([name, ...cells]) => html`<tr><th scope="row"><bdi>${name}</bdi></th>${cells.map((text) => html`<td>${text}</td>`)}</tr>`)}
  </tbody>
</table>`;

/** What a screen reader hears while this dialog is open. */
export const announcer = html`<div class="announcer unseen" role="log" aria-live="polite"></div>`;

/**
 * @param {SheetName} id @param {string | undefined} title @param {unknown} body
 * @param {{from?: SheetName, foot?: unknown}} [parts] The sheet that leads to it, and what stays
 *   in sight below the body.
 */
export function sheet(id, title, body, { from, foot } = {}) {
  return html`<dialog id=${id} class="sheet" aria-labelledby="${id}-title">
    <div class="heading">
      ${from ? html`<button type="button" class="tool" data-action="back" aria-label=${labels.back} @click=${opens(from)}>${icon("back")}</button>` : nothing}
      <h2 id="${id}-title">${title}</h2>
      <button type="button" class="tool" data-action="close" aria-label=${labels.close} @click=${closeSheets}>${icon("close")}</button>
    </div>
    <div class="body" tabindex="0" role="group" aria-labelledby="${id}-title">${body}</div>
    ${foot}${announcer}
  </dialog>`;
}

/** @param {string | null} text */
export const status = (text) => html`<p class="pending" role="status">${text}</p>`;

/** @param {[string, unknown][]} pairs @param {string} kind */
export const terms = (pairs, kind) =>
  html`<dl class=${kind}>${pairs.map(([term, text]) => html`<div><dt>${term}</dt><dd>${text}</dd></div>`)}</dl>`;

/** @param {string[]} lines */
export const items = (lines) => lines.map((line) => html`<li>${line}</li>`);

/**
 * What Python has sent for a sheet, if that is the open one.
 * @template {SheetName} N @param {N} name @param {Screen} screen
 */
export const sent = (name, { sheet: open }) =>
  open?.name === name ? /** @type {Extract<Sheet, {name: N}>} */ (open) : null;
