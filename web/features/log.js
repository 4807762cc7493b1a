// Draws the game log.

/** @import { LogSheet, Screen } from "../door.d.ts" */
import { html } from "lit-html";
import { sent, sheet } from "../forms/sheet-parts.js";
import { labels } from "../page/labels.js";

/** @param {LogSheet} log */
const logBody = ({ lines, recent }) => html`<ol class="log" reversed start=${lines.length - 1}>
  ${[...lines].reverse().map((line, place) => html`<li ?data-recent=${place < recent}>${line}</li>`)}
</ol>`;

/** @param {Screen} screen */
export function logSheet(screen) {
  const open = sent("log", screen);
  return sheet("log", labels.log_title, open && logBody(open));
}
