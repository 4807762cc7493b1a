// Buttons, choices and sheets that several parts of the page share.

/** @import { Choose, Field, Grid, Plain, SheetName, Upload } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { toBase64 } from "../base64.js";
import { askForSheet, closeSheets } from "../dialogs.js";
import { around, find, findAll } from "../dom.js";
import { copyText } from "../files.js";
import { labels } from "../labels.js";
import { send } from "../send.js";
import { icon } from "./icons.js";

/** @typedef {{lead?: boolean, main?: boolean}} Emphasis The lead takes the focus when the hand cannot. */

/** @param {string} name @param {string} label @param {(event: Event) => unknown} onClick @param {Emphasis} [emphasis] */
export const button = (name, label, onClick, { lead = false, main = lead } = {}) => html`<button
  type="button" class="button ${main ? "main" : ""}" data-action=${name} ?data-lead=${lead} @click=${onClick}
>${icon(name)}${label}</button>`;

/** A click handler that sends a message with no fields. @param {Plain["type"]} type */
export const sends = (type) => () => send({ type });

/** A button that sends such a message. @param {Plain["type"]} type @param {string} label @param {Emphasis} [emphasis] */
export const action = (type, label, emphasis) => button(type, label, sends(type), emphasis);

/** @param {SheetName} name */
export const opens = (name) => () => askForSheet(name);

/** @param {SheetName} name @param {string} label */
export const opener = (name, label) => html`<button
  type="button" class="button" data-action="open" data-sheet=${name} aria-haspopup="dialog" @click=${opens(name)}
>${icon(name)}${label}</button>`;

/** @param {Event} event */
const control = ({ target }) => /** @type {HTMLInputElement} */ (target);

/** What was copied is now out of date. */
export function forgetCopies() {
  for (const output of findAll(".copy-box output")) output.replaceChildren();
}

/** A change handler that sends its control's value. @param {string} key @param {Choose["type"]} [type] */
export const chooses =
  (key, type = "choose") =>
  (/** @type {Event} */ event) => {
    forgetCopies();
    send({ type, key, value: control(event).value });
  };

/** It takes no height of its own, so that no control moves under the pointer. @param {boolean} later */
export const laterTag = (later) =>
  later ? html` <span class="later">${labels.later}</span>` : nothing;

/** @param {Field[]} all @param {Choose["type"]} [type] */
export const fields = (all, type = "choose") => all.map((field) => radios(field, type));

/** @param {Field} field @param {Choose["type"]} type */
function radios({ key, label, value, note, choices, later }, type) {
  const name = `${type}:${key}`;
  return html`<fieldset aria-describedby=${note ? `note-${name}` : nothing} @change=${chooses(key, type)}>
    <legend>${label}${laterTag(later)}</legend>
    <div class="choices ${choices.some((each) => each.note) ? "described" : ""}">
      ${choices.map(
        (each) => html`<label>
          <input type="radio" name=${name} value=${each.value} .checked=${live(each.value === value)} ?disabled=${!each.possible}>
          <span><bdi lang=${key === "lang" && each.value !== "auto" ? each.value : nothing}>${each.label}</bdi>${each.note ? html`<small>${each.note}</small>` : nothing}</span>
        </label>`,
      )}
    </div>
    ${note ? html`<p class="quiet" id="note-${name}">${note}</p>` : nothing}
  </fieldset>`;
}

/** @param {Field} field */
export function toggle({ key, label, value, note }) {
  const onChange = (/** @type {Event} */ event) =>
    send({ type: "choose", key, value: control(event).checked ? "on" : "off" });
  return html`<label class="toggle">
    <span>${label}${note ? html`<small>${note}</small>` : nothing}</span><input type="checkbox" role="switch" name="choose:${key}" .checked=${live(value === "on")} @change=${onChange}>
  </label>`;
}

/** @param {Field} field */
export const dropDown = ({ key, label, value, choices, later }) => html`<label>
  <span>${label}${laterTag(later)}</span>
  <select name="choose:${key}" @change=${chooses(key)}>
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

/** What a screen reader hears while this dialog is open. */
export const announcer = html`<div class="announcer unseen" role="log" aria-live="polite"></div>`;

/**
 * @param {SheetName} id @param {string} title @param {unknown} body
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

/** @param {string} text @param {string} label */
export function copyBox(text, label) {
  /** @param {Event} event */
  async function copy(event) {
    const parts = /** @type {HTMLElement} */ (around(event, ".copy-box"));
    const outcome = (await copyText(parts)) ? labels.copied : labels.copy_by_hand;
    forgetCopies();
    find("output", parts)?.replaceChildren(outcome);
  }
  return html`<div class="copy-box">
    <textarea class="code" data-copy readonly rows="4" aria-label=${label} .value=${text}></textarea>
    <div class="row">${button("copy", labels.copy, copy)}<output></output></div>
  </div>`;
}

/** @param {Upload["type"]} type @param {string} label @param {number} limit In bytes. */
export function filePicker(type, label, limit) {
  /** @param {Event} event */
  async function upload(event) {
    const picker = control(event);
    const file = picker.files?.[0];
    if (!file) return;
    send({ type, size: file.size, base64: file.size > limit ? "" : await toBase64(file) });
    picker.value = ""; // Or choosing the same file again would do nothing.
  }
  return html`<label class="button picker">
    ${icon("open")}${label}<input type="file" name=${type} @change=${upload}>
  </label>`;
}
