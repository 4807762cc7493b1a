// Draws the dialog that gives a site its code to paste.

/** @import { EmbedSheet, Screen } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { copyBox } from "../../forms/copy-box.js";
import { fields } from "../../forms/fields.js";
import { sent, sheet } from "../../forms/sheet-parts.js";
import { labels } from "../../page/labels.js";

/** @param {EmbedSheet} embed */
const embedBody = ({ note, fields: all, snippet }) =>
  html`${fields(all, "embed")}<p>${note}</p>${snippet ? copyBox(snippet, labels.snippet) : nothing}`;

/** @param {Screen} screen */
export function embedSheet(screen) {
  const open = sent("embed", screen);
  return sheet("embed", labels.embed, open && embedBody(open), { from: "extras" });
}
