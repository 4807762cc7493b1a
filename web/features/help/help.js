// Draws the contents of the sheets that need only a few lines.

/** @import { EmbedSheet, Help, Log, Notebook, Share } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { copyBox } from "../../forms/copy-box.js";
import { fields } from "../../forms/fields.js";
import { grid, status, terms } from "../../forms/sheet-parts.js";
import { opener } from "../../page/buttons.js";
import { byId } from "../../page/dom.js";
import { labels } from "../../page/labels.js";
import { fill } from "../../page/placeholders.js";

/** @param {string[]} lines */
const items = (lines) => lines.map((line) => html`<li>${line}</li>`);

/** @param {Help} help @param {boolean} offersLessons */
export const helpBody = (help, offersLessons) => html`
  <h3>${help.title}</h3>${terms(help.glance, "facts")}
  <h3>${labels.the_rules}</h3><ol>${items(help.rules)}</ol>
  <h3>${labels.example}</h3><p>${help.example}</p>
  <h3>${labels.tips}</h3><ul>${items(help.tips)}</ul>
  ${offersLessons ? html`<div class="links">${opener("lesson", labels.lessons)}</div>` : nothing}
  <h3>${labels.expert_tips}</h3><ul>${items(help.expert_tips)}</ul>
  <h3>${labels.questions}</h3>${terms(help.questions, "answers")}
  <h3>${labels.keys}</h3>${terms(help.keys, "facts")}
  <h3>${labels.good_to_know}</h3><p>${help.small_print}</p>`;

/** @param {Log} log */
export const logBody = ({ lines }) =>
  html`<ol class="log" reversed start=${lines.length - 1}>${items([...lines].reverse())}</ol>`;

/** @param {EmbedSheet} embed */
export const embedBody = ({ note, fields: all, snippet }) =>
  html`${fields(all, "embed")}<p>${note}</p>${snippet ? copyBox(snippet, labels.snippet) : nothing}`;

/** @param {Share} share */
export const shareBody = ({ note, link }) =>
  html`<p>${note}</p>${link ? copyBox(link, labels.link) : nothing}`;

/** @param {Notebook} notebook */
export const notebookBody = ({ note, grid: table }) =>
  html`<p class="quiet">${note}</p>${table ? grid(table) : nothing}`;

// Drawn even while closed: the frame holds the bot that may be playing at the table.
/** @param {string | null} report */
export const workshopBody = (report) => html`
  ${status(report)}
  <div role="status">
    <p class="opening">${labels.workshop_opening}</p>
    <p class="missing">${fill(labels.workshop_missing, { command: html`<code>gofish site DIR</code>` })}</p>
    <p class="outdated">${labels.workshop_outdated}</p>
  </div>
  <div id="workshop-frame"></div>`;

export const aboutBody = () => html`
  <p>${labels.free_software}</p>
  <pre class="licences" lang="en">${JSON.parse(byId("notices").textContent ?? "")}</pre>`;
