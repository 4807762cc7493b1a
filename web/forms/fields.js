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

/** @typedef {ChooseForHandout["handout"] | "deck"} Owner The dialog whose own choices these are. */

/** @param {string} key @param {string} value @param {Owner} [owner] */
export function choose(key, value, owner) {
  forgetCopies();
  if (owner === "deck") send({ type: "choose_for_deck", key, value });
  else if (owner) send({ type: "choose_for_handout", handout: owner, key, value });
  else send({ type: "choose", key, value });
}

/** A change handler that sends its control's value. @param {string} key @param {Owner} [owner] */
export const chooses = (key, owner) => (/** @type {Event} */ event) =>
  choose(key, control(event).value, owner);

/** It takes no height of its own, so that no control moves under the pointer. @param {boolean} later */
export const laterTag = (later) =>
  later ? html` <span class="later">${labels.later}</span>` : nothing;

/** @param {Field[]} all @param {Owner} [owner] */
export const fields = (all, owner) => all.map((field) => radios(field, owner));

/** @param {Field} field @param {Owner} [owner] */
function radios({ key, label, value, note, choices, later }, owner) {
  const name = `${owner ?? "choose"}:${key}`;
  return html`<fieldset aria-describedby=${note ? `note-${name}` : nothing} @change=${chooses(key, owner)}>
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

/** @param {Field[]} all @param {Owner} [owner] */
export const toggles = (all, owner) => html`<div>${all.map((field) => toggle(field, owner))}</div>`;

/** @param {Field} field @param {Owner} [owner] */
function toggle({ key, label, value, note }, owner) {
  const onChange = (/** @type {Event} */ event) =>
    choose(key, control(event).checked ? "on" : "off", owner);
  return html`<label class="toggle">
    <span>${label}${note ? html`<small>${note}</small>` : nothing}</span><input type="checkbox" role="switch" name="${owner ?? "choose"}:${key}" .checked=${live(value === "on")} @change=${onChange}>
  </label>`;
}

/** @param {Field} field */
export const dropDown = ({ key, label, value, choices, later }) => html`<label>
  <span>${label}${laterTag(later)}</span>
  <select name="choose:${key}" @change=${chooses(key)}>
    ${choices.map((each) => html`<option value=${each.value} .selected=${live(each.value === value)} ?disabled=${!each.possible}>${each.label}</option>`)}
  </select>
</label>`;

/**
 * @param {Upload["type"]} type @param {string} label @param {number} limit In bytes.
 * @param {(file: File, limit: number) => Promise<Blob | null>} [prepare] What of it to send, if any.
 */
export function filePicker(type, label, limit, prepare) {
  /** @param {Event} event */
  async function upload(event) {
    const picker = control(event);
    const picked = picker.files?.[0];
    const file = picked && prepare ? await prepare(picked, limit) : picked;
    if (file)
      send({ type, size: file.size, base64: file.size > limit ? "" : await toBase64(file) });
    picker.value = ""; // Or choosing the same file again would do nothing.
  }
  return html`<label class="button picker">
    ${icon("open")}${label}<input type="file" name=${type} @change=${upload}>
  </label>`;
}
