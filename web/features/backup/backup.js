// Draws the dialog for backups.

/** @import { BackupSheet, Copy, Screen } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { send } from "../../door/send.js";
import { filePicker } from "../../forms/fields.js";
import { sent, sheet, status } from "../../forms/sheet-parts.js";
import { action } from "../../page/buttons.js";
import { labels } from "../../page/labels.js";
import { fill } from "../../page/placeholders.js";
import { withoutPhotos } from "../decks/photo-files.js";

/** @param {Copy} copy */
const setAside = ({ key, name }) => html`<div class="row">
  <button type="button" class="button" data-action="download" @click=${() => send({ type: "download", key })}>${fill(labels.download_copy, { name })}</button>
  <button type="button" class="button" data-action="discard" aria-label=${fill(labels.delete_copy, { name }).join("")} @click=${() => send({ type: "discard", key })}>${labels.delete}</button>
</div>`;

/** @param {BackupSheet} backup */
const backupBody = ({ limit, set_aside: copies, report }) => html`
  <p>${labels.about_backups}</p>
  <div class="links">${action("backup", labels.export_backup)}${filePicker("restore", labels.import_backup, limit, withoutPhotos)}</div>
  ${status(report)}
  ${copies.length ? html`<h3>${labels.set_aside}</h3><p>${labels.about_copies}</p>` : nothing}
  ${copies.map(setAside)}`;

/** @param {Screen} screen */
export function backupSheet(screen) {
  const open = sent("backup", screen);
  return sheet("backup", labels.backup, open && backupBody(open), { from: "extras" });
}
