// Draws the game log.

/** @import { LogSheet, Screen } from "../door.d.ts" */
import { html } from "lit-html";
import { items, sent, sheet } from "../forms/sheet-parts.js";
import { labels } from "../page/labels.js";

/** @param {LogSheet} log */
const logBody = ({ lines }) =>
  html`<ol class="log" reversed start=${lines.length - 1}>${items([...lines].reverse())}</ol>`;

/** @param {Screen} screen */
export function logSheet(screen) {
  const open = sent("log", screen);
  return sheet("log", labels.log_title, open && logBody(open));
}
