// Draws the notebook.

/** @import { NotebookSheet, Screen } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { grid, sent, sheet } from "../forms/sheet-parts.js";
import { labels } from "../page/labels.js";

/** @param {NotebookSheet} notebook */
const notebookBody = ({ note, grid: table }) =>
  html`<p class="quiet">${note}</p>${table ? grid(table) : nothing}`;

/** @param {Screen} screen */
export function notebookSheet(screen) {
  const open = sent("notebook", screen);
  return sheet("notebook", labels.notebook, open && notebookBody(open));
}
