// Draws the dialog round the workshop's frame.

/** @import { Screen } from "../../door.d.ts" */
import { html } from "lit-html";
import { sent, sheet, status } from "../../forms/sheet-parts.js";
import { labels } from "../../page/labels.js";
import { fill } from "../../page/placeholders.js";

// Drawn even while closed: the frame holds the bot that may be playing at the table.
/** @param {string | null} report */
const workshopBody = (report) => html`
  ${status(report)}
  <div role="status">
    <p class="opening">${labels.workshop_opening}</p>
    <p class="missing">${fill(labels.workshop_missing, { command: html`<code>gofish site DIR</code>` })}</p>
    <p class="outdated">${labels.workshop_outdated}</p>
  </div>
  <div id="workshop-frame"></div>`;

/** @param {Screen} screen */
export function workshopSheet(screen) {
  return sheet("workshop", labels.workshop, workshopBody(sent("workshop", screen)?.report ?? null));
}
