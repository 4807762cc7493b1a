// Draws the link to this deal.

/** @import { Screen, ShareSheet } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { copyBox } from "../forms/copy-box.js";
import { sent, sheet } from "../forms/sheet-parts.js";
import { labels } from "../page/labels.js";

/** @param {ShareSheet} share */
const shareBody = ({ note, link }) =>
  html`<p>${note}</p>${link ? copyBox(link, labels.link) : nothing}`;

/** @param {Screen} screen */
export function shareSheet(screen) {
  const open = sent("share", screen);
  return sheet("share", open?.title, open && shareBody(open), { from: "menu" });
}
