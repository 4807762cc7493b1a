// Draws a match's results as a ladder, with the strongest built-in bot at the top.

/** @import { RivalResult } from "../../door.d.ts" */
/** @import { Lesson } from "./lesson.js" */
import { html, nothing } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import { fillText } from "../../page/placeholders.js";
import { build, labels, texts } from "../build.js";

/** @param {RivalResult} rung */
function result({ rival, score, interval: [low, high], even_share, verdict, last, change }) {
  const bar = { "--low": `${low}%`, "--high": `${high}%`, "--even": `${even_share}%` };
  const before = last && [fillText(labels.last_time, { score: last }), change].filter(Boolean);
  return html`<span>${verdict}</span>
    <b data-score=${rival}>${score}</b>
    <span class="interval" style=${styleMap(bar)}></span>
    ${before ? html`<small>${before.join(" · ")}</small>` : nothing}`;
}

/** @param {Lesson} lesson */
export function ladder({ rungs, terms, progress }) {
  const goal = texts.steps[progress.step].rival;
  const rivals = build.rivals.filter(
    (it) => it === goal || it in rungs || terms.rivals.includes(it),
  );
  const rung = (/** @type {string} */ rival) => html`<li
    class="${rungs[rival]?.is_beaten ? "beaten" : ""} ${rival === goal ? "aimed-at" : ""}">
    <code translate="no">${rival}</code>${rival in rungs ? result(rungs[rival]) : nothing}
  </li>`;
  return html`<h2>${labels.ladder}</h2>
    <ol class="ladder">${rivals.reverse().map(rung)}</ol>
    <p class="quiet">${labels.about_scores}</p>`;
}
