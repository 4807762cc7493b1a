// The buttons that several parts of the page share.

/** @import { Plain, SheetName } from "../door.d.ts" */
import { html } from "lit-html";
import { send } from "../door/send.js";
import { askForSheet } from "../forms/dialogs.js";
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

/** @param {SheetName} name @param {string} label @param {string} [itsIcon] */
export const opener = (name, label, itsIcon = name) => html`<button
  type="button" class="button" data-action="open" data-sheet=${name} aria-haspopup="dialog" @click=${opens(name)}
>${icon(itsIcon)}${label}</button>`;

export const reload = () => location.reload();
