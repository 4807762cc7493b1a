// Buttons, choices and sheets that several parts of the page share.

/** @import { Field, Grid } from "../types.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon } from "./icons.js";

/**
 * @param {string} name @param {string} label
 * @param {{lead?: boolean, main?: boolean}} [options] The lead button takes the focus when the hand cannot.
 */
export const action = (name, label, { lead = false, main = lead } = {}) => html`<button
  type="button" class="button ${main ? "main" : ""}" data-action=${name} ?data-lead=${lead}
>${icon(name)}${label}</button>`;

/** @param {string} id @param {string} label */
export const opener = (id, label) => html`<button
  type="button" class="button" data-action="open" data-sheet=${id} aria-haspopup="dialog"
>${icon(id)}${label}</button>`;

/** @param {Field[]} all @param {string} [message] What a change is sent as. */
export const fields = (all, message = "choose") =>
  all.map((field) => radios(field, `${message}:${field.key}`));

/** @param {Field} field @param {string} key */
const radios = ({ label, value, note, choices: all }, key) => html`<fieldset
  aria-describedby=${note ? `note-${key}` : nothing}
>
  <legend>${label}</legend>
  <div class="choices">
    ${all.map(
      (each) => html`<label>
        <input type="radio" name=${key} value=${each.value} .checked=${live(each.value === value)} ?disabled=${!each.possible}>
        <bdi>${each.label}</bdi>
      </label>`,
    )}
  </div>
  ${note ? html`<p class="quiet" id="note-${key}">${note}</p>` : nothing}
</fieldset>`;

/** @param {Field} field */
export const toggle = ({ key, label, value }) => html`<label class="toggle">
  ${label}<input type="checkbox" role="switch" name="choose:${key}" .checked=${live(value === "on")}>
</label>`;

/** @param {Field} field */
export const dropDown = ({ key, label, value, choices }) => html`<label>${label}
  <select name="choose:${key}">
    ${choices.map((each) => html`<option value=${each.value} .selected=${live(each.value === value)} ?disabled=${!each.possible}>${each.label}</option>`)}
  </select>
</label>`;

/** @param {Grid} table */
export const grid = ({ caption, head, rows }) => html`<table>
  <caption>${caption}</caption>
  <thead><tr>${head.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
  <tbody>
    ${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((text) => html`<td>${text}</td>`)}</tr>`)}
  </tbody>
</table>`;

/** @param {string} id @param {string} title @param {unknown} body */
export const sheet = (
  id,
  title,
  body,
) => html`<dialog id=${id} class="sheet" aria-labelledby="${id}-title">
  <div class="heading">
    <h2 id="${id}-title">${title}</h2>
    <button type="button" class="tool" data-action="close" aria-label="Close">${icon("close")}</button>
  </div>
  <div class="body" tabindex="0" role="group" aria-labelledby="${id}-title">${body}</div>
</dialog>`;

/** @param {[string, unknown][]} pairs @param {string} kind */
export const terms = (pairs, kind) =>
  html`<dl class=${kind}>${pairs.map(([term, text]) => html`<div><dt>${term}</dt><dd>${text}</dd></div>`)}</dl>`;

/** @param {string} text @param {string} label */
export const copyBox = (text, label) => html`<textarea
  class="code" data-copy readonly rows="4" aria-label=${label} .value=${text}></textarea>
  <div class="row">${action("copy", "Copy")}<output></output></div>`;

/** @param {string} message @param {string} label @param {number} limit In bytes. */
export const filePicker = (message, label, limit) => html`<label class="button picker">
  ${icon("open")}${label}<input type="file" name=${message} data-limit=${limit}>
</label>`;
