// Draws what a player has kept: statistics, history and the backup.

/** @import { Backup, Figure, History, Statistics } from "../types.js" */
import { html, nothing } from "lit-html";
import { outcomeChart } from "./charts.js";
import { action, filePicker, grid } from "./controls.js";

/** @param {Figure[]} figures @param {Statistics} [more] Sent only while the sheet is open. */
export const statisticsBody = (figures, more) => html`
  <dl class="figures">
    ${figures.map(({ name, label, value }) => html`<div><dt>${label}</dt><dd data-stat=${name}>${value}</dd></div>`)}
  </dl>
  <p class="quiet">A game with one person in it counts once, when it is first finished. Best time is your quickest win on a deal you had not seen.</p>
  ${more?.recent.length ? outcomeChart(more.recent, more.recentText) : nothing}
  ${more?.tables.map(grid)}
  <div class="links">${action("reset", "Reset statistics")}</div>`;

/** @param {number} date */
const when = (date) =>
  new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {History} history @param {unknown} report */
export const historyBody = ({ games, limit }, report) => html`
  <div class="links">${filePicker("record", "Open a record", limit)}</div>
  ${report}
  <p class="quiet">${games.length ? "Choose a game to review it." : "Your last 100 games will be here, each open to review."}</p>
  ${games.map(
    (
      game,
    ) => html`<button type="button" class="button past" data-action="recall" data-game=${game.id}>
      <b>${game.result}</b><span class="quiet">${game.table}</span><span class="quiet">${when(game.date)}</span>
    </button>`,
  )}`;

/** @param {string} key */
const setAside = (key) => html`<div class="row">
  <button type="button" class="button" data-action="download" data-key=${key}>Download ${key.split(":").at(-1)}</button>
  <button type="button" class="button" data-action="discard" data-key=${key}>Delete<span class="unseen"> ${key.split(":").at(-1)}</span></button>
</div>`;

/** @param {Backup} backup @param {unknown} report */
export const backupBody = ({ limit, setAside: keys }, report) => html`
  <p>Browsers may clear what a site keeps. One file holds your game, statistics, history, settings and workshop bot, to bring back here or on another device.</p>
  <div class="links">${action("backup", "Export everything")}${filePicker("restore", "Import a backup", limit)}</div>
  ${report}
  ${keys.length ? html`<h3>Set aside</h3><p>These could not be opened, and are kept as they were.</p>` : nothing}
  ${keys.map(setAside)}`;
