// Draws every dialog, and the small ones' contents.

/** @import { Embed, Help, Notebook, Question, Screen, Share } from "../types.js" */
import { html, nothing } from "lit-html";
import { openSheetName } from "../dialogs.js";
import { byId } from "../dom.js";
import { copyBox, fields, grid, sheet, terms } from "./controls.js";
import { menuBody, setupBody } from "./menu.js";
import { backupBody, historyBody, statisticsBody } from "./records.js";
import { reviewBody } from "./review.js";

/** @param {string[]} lines */
const items = (lines) => lines.map((line) => html`<li>${line}</li>`);

/** @param {Help} help */
const helpBody = (help) => html`
  <h3>${help.title} at a glance</h3>${terms(help.glance, "facts")}
  <h3>The rules</h3><ol>${items(help.rules)}</ol>
  <h3>An example</h3><p>${help.example}</p>
  <h3>Tips</h3><ul>${items(help.tips)}</ul>
  <h3>Questions</h3>${terms(help.questions, "answers")}
  <h3>Keys</h3>${terms(help.keys, "facts")}
  <h3>Good to know</h3><p>${help.smallPrint}</p>`;

/** @param {string[]} log */
const logBody = (log) =>
  html`<ol class="log" reversed start=${log.length - 1}>${items([...log].reverse())}</ol>`;

/** @param {Embed} embed */
const embedBody = ({ note, fields: all, snippet }) =>
  html`${fields(all, "embed")}<p>${note}</p>${snippet ? copyBox(snippet, "Code to embed") : nothing}`;

/** @param {Share} share */
const shareBody = ({ note, link }) => html`<p>${note}</p>${link ? copyBox(link, "Link") : nothing}`;

/** @param {Notebook} notebook */
const notebookBody = ({ note, grid: table }) =>
  html`<p class="quiet">${note}</p>${table ? grid(table) : nothing}`;

/** @param {Screen} screen */
const report = (screen) => html`<p class="pending" role="status">${screen.report}</p>`;

/** @param {Screen} screen */
const workshopBody = (screen) => html`
  ${report(screen)}
  <div role="status">
    <p class="opening">Opening the workshop…</p>
    <p class="missing">The workshop is a second file, workshop.html, which is not beside this one or could not be fetched. Open the site where you got this game, or get both files with the command <code>gofish site DIR</code>.</p>
    <p class="outdated">This page and the workshop are of different versions. Reload the page.</p>
  </div>
  <div id="workshop-frame"></div>`;

const aboutBody = () => html`
  <p>Go Fish is free software. It runs on your device alone, and is built on the works below.</p>
  <pre class="licences">${JSON.parse(byId("notices").textContent ?? "")}</pre>`;

/** @param {Question | null} question */
const questionDialog = (question) => html`<dialog
  id="question" role="alertdialog" aria-labelledby="question-title" aria-describedby="question-text"
>${
  question
    ? html`<h2 id="question-title">${question.title}</h2>
      <p id="question-text">${question.text}</p>
      <div class="buttons">
        <button type="button" class="button" data-action="cancel">${question.no}</button>
        <button type="button" class="button main" data-action="confirm">${question.yes}</button>
      </div>`
    : nothing
}</dialog>`;

/** @param {Screen} screen */
export const sheets = (screen) => html`
  ${sheet("menu", "Menu", menuBody(screen.menu, screen.look.voice === "on"))}
  ${sheet("setup", "Players and house rules", screen.setup && setupBody(screen.setup))}
  ${sheet("help", "How to play", helpBody(screen.help))}
  ${sheet("statistics", "Statistics", statisticsBody(screen.figures, screen.statistics))}
  ${sheet("log", "Game log, latest first", logBody(screen.board?.log ?? []))}
  ${sheet("notebook", "Notebook", screen.notebook && notebookBody(screen.notebook))}
  ${sheet("review", "Review", screen.review && reviewBody(screen.review))}
  ${sheet("history", "History", screen.history && historyBody(screen.history, report(screen)))}
  ${sheet("share", "Share this deal", screen.share && shareBody(screen.share))}
  ${sheet("backup", "Back up and move", screen.backup && backupBody(screen.backup, report(screen)))}
  ${sheet("workshop", "Bot workshop", workshopBody(screen))}
  ${sheet("embed", "Put it on your site", screen.embed && embedBody(screen.embed))}
  ${sheet("about", "About and licences", openSheetName() === "about" ? aboutBody() : nothing)}
  ${questionDialog(screen.question)}`;
