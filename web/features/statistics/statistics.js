// Draws what a player has kept: statistics, history and the backup.

/** @import { BackupSheet, Copy, Figure, HistorySheet, PastGame, StatisticsSheet } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { send } from "../../door/send.js";
import { outcomeChart } from "../../forms/charts.js";
import { filePicker } from "../../forms/fields.js";
import { grid, status } from "../../forms/sheet-parts.js";
import { action } from "../../page/buttons.js";
import { labels } from "../../page/labels.js";
import { locale } from "../../page/locale.js";
import { fill } from "../../page/placeholders.js";

/** @param {Figure[]} figures @param {StatisticsSheet | null} more Sent only while it is open. */
export const statisticsBody = (figures, more) => html`
  <dl class="figures">
    ${figures.map(({ name, label, value }) => html`<div><dt>${label}</dt><dd data-stat=${name} translate="no">${value}</dd></div>`)}
  </dl>
  <p class="quiet">${labels.what_counts}</p>
  ${more ? html`<h3>${labels.daily}</h3><p>${more.daily}</p>` : nothing}
  ${more?.recent.length ? outcomeChart(more.recent, more.recent_text) : nothing}
  ${more?.tables.map(grid)}
  <div class="links">${action("reset", labels.reset)}</div>`;

/** @param {number} date */
const when = (date) =>
  new Date(date).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** @param {PastGame} game */
const pastGame = ({ id, result, table, date }) => html`<button
  type="button" class="button past" data-action="recall" @click=${() => send({ type: "recall", game: id })}
>
  <b>${result}</b><span class="quiet">${table}</span><time class="quiet">${when(date)}</time>
</button>`;

/** @param {HistorySheet} history */
export const historyBody = ({ games, limit, report }) => html`
  <div class="links">${filePicker("record", labels.open_record, limit)}</div>
  ${status(report)}
  <p class="quiet">${games.length ? labels.choose_a_game : labels.no_games_yet}</p>
  ${games.map(pastGame)}`;

/** @param {Copy} copy */
const setAside = ({ key, name }) => html`<div class="row">
  <button type="button" class="button" data-action="download" @click=${() => send({ type: "download", key })}>${fill(labels.download_copy, { name })}</button>
  <button type="button" class="button" data-action="discard" aria-label=${fill(labels.delete_copy, { name }).join("")} @click=${() => send({ type: "discard", key })}>${labels.delete}</button>
</div>`;

/** @param {BackupSheet} backup */
export const backupBody = ({ limit, set_aside: copies, report }) => html`
  <p>${labels.about_backups}</p>
  <div class="links">${action("backup", labels.export_backup)}${filePicker("restore", labels.import_backup, limit)}</div>
  ${status(report)}
  ${copies.length ? html`<h3>${labels.set_aside}</h3><p>${labels.about_copies}</p>` : nothing}
  ${copies.map(setAside)}`;
