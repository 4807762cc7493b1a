// Draws line charts from points between 0 and 1. Each line has its own colour and dashes.

/** @import { Chart } from "../door.d.ts" */
import { html, nothing, svg } from "lit-html";
import { labels } from "../page/labels.js";

/** @param {[number, number][]} points */
const path = (points) => points.map(([x, y]) => `${x * 100},${100 - y * 100}`).join(" ");

/** @param {Chart} chart */
export const lineChart = ({ title, top, bottom, lines, mark, note }) => html`<figure class="chart">
  <figcaption>${title}</figcaption>
  <div class="axis" aria-hidden="true"><span>${top}</span><span>${bottom}</span></div>
  <svg class="plot" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="rule" d="M0 50h100"></path>
    ${lines.map(({ points }, place) => svg`<polyline class="line-${place}" points=${path(points)}></polyline>`)}
    <path class="mark" d="M${mark * 100} 0v100"></path>
  </svg>
  <ul class="legend">
    ${lines.map(
      ({ name }, place) => html`<li>
        <svg viewBox="0 0 24 4" aria-hidden="true"><polyline class="line-${place}" points="0,2 24,2"></polyline></svg>
        <bdi>${name}</bdi>
      </li>`,
    )}
  </ul>
  ${note ? html`<p class="quiet">${note}</p>` : nothing}
</figure>`;

/** @param {string[]} outcomes @param {string} label */
export const outcomeChart = (outcomes, label) => html`<figure class="chart">
  <figcaption>${labels.recent_results}</figcaption>
  <div class="axis" aria-hidden="true"><span>${labels.won}</span><span>${labels.lost}</span></div>
  <div class="outcomes" role="img" aria-label=${label}>
    ${outcomes.map((outcome) => html`<i class=${outcome}></i>`)}
  </div>
</figure>`;
