// Draws the statistics.

/** @import { Figure, Screen, StatisticsSheet } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { outcomeChart } from "../../forms/charts.js";
import { grid, sent, sheet } from "../../forms/sheet-parts.js";
import { action, opener } from "../../page/buttons.js";
import { labels } from "../../page/labels.js";

/** @param {Figure[]} figures @param {StatisticsSheet | null} more Sent only while it is open. */
const statisticsBody = (figures, more) => html`
  <dl class="figures">
    ${figures.map(({ name, label, value }) => html`<div><dt>${label}</dt><dd data-stat=${name} translate="no">${value}</dd></div>`)}
  </dl>
  <p class="quiet">${labels.what_counts}</p>
  <div class="links">${opener("history", labels.history)}</div>
  ${more ? html`<h3>${labels.daily}</h3><p>${more.daily}</p>` : nothing}
  ${more?.recent.length ? outcomeChart(more.recent, more.recent_text) : nothing}
  ${more?.tables.map(grid)}
  <div class="links">${action("reset", labels.reset)}</div>`;

/** @param {Screen} screen */
export function statisticsSheet(screen) {
  const body = statisticsBody(screen.figures, sent("statistics", screen));
  return sheet("statistics", labels.statistics, body, { from: "menu" });
}
