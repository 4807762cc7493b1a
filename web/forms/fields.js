// The controls that send a choice or a file.

/** @import { ChooseForHandout, Field, Upload } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { send } from "../door/send.js";
import { toBase64 } from "../page/base64.js";
import { avatar, icon } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { forgetCopies } from "./copy-box.js";

/** @param {Event} event */
const control = ({ target }) => /** @type {HTMLInputElement} */ (target);

/** @typedef {ChooseForHandout["handout"]} Handout The dialog whose own choices these are. */

/** A change handler that sends its control's value. @param {string} key @param {Handout} [handout] */
export const chooses = (key, handout) => (/** @type {Event} */ event) => {
  const choice = { key, value: control(event).value };
  forgetCopies();
  send(
    handout ? { type: "choose_for_handout", handout, ...choice } : { type: "choose", ...choice },
  );
};

/** It takes no height of its own, so that no control moves under the pointer. @param {boolean} later */
export const laterTag = (later) =>
  later ? html` <span class="later">${labels.later}</span>` : nothing;

/** @param {Field[]} all @param {Handout} [handout] */
export const fields = (all, handout) => all.map((field) => radios(field, handout));

/** @param {Field} field @param {Handout} [handout] */
function radios({ key, label, value, note, choices, later }, handout) {
  const name = `${handout ?? "choose"}:${key}`;
  return html`<fieldset aria-describedby=${note ? `note-${name}` : nothing} @change=${chooses(key, handout)}>
    <legend>${label}${laterTag(later)}</legend>
    <div class="choices ${choices.some((each) => each.note) ? "described" : ""}">
      ${choices.map(
        (each) => html`<label>
          <input type="radio" name=${name} value=${each.value} .checked=${live(each.value === value)} ?disabled=${!each.possible}>
          <span>${each.avatar ? avatar(each.avatar) : nothing}<bdi lang=${key === "lang" && each.value !== "auto" ? each.value : nothing}>${each.label}</bdi>${each.note ? html`<small>${each.note}</small>` : nothing}</span>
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
