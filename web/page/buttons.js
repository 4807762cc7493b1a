// The buttons that several parts of the page share.

/** @import { Plain, SheetName } from "../door.d.ts" */
import { html } from "lit-html";
import { send } from "../door/send.js";
import { askForSheet, closeSheets } from "../forms/dialogs.js";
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

/** One in a dialog that acts on the table, which it then shows. @param {Plain["type"]} type @param {string} label */
export const atTheTable = (type, label) =>
  button(type, label, () => {
    closeSheets();
    send({ type });
  });

/** @param {SheetName} name */
export const opens = (name) => () => askForSheet(name);

/** @param {SheetName} name @param {string} label */
export const opener = (name, label) => html`<button
  type="button" class="button" data-action="open" data-sheet=${name} aria-haspopup="dialog" @click=${opens(name)}
>${icon(name)}${label}</button>`;

export const reload = () => location.reload();
