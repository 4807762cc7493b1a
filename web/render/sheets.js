// Draws the menu and the pages that it leads to.

/** @import { Embed, Help, Menu, Question, Screen, Statistics } from "../types.js" */
import { html, nothing } from "lit-html";
import { openSheetName } from "../dialogs.js";
import { byId } from "../dom.js";
import { action, copyBox, fields, opener, sheet, terms } from "./controls.js";

/** @param {string[]} lines */
const items = (lines) => lines.map((line) => html`<li>${line}</li>`);

/** @param {Menu | null} menu */
const menuBody = (menu) => html`
  <div class="links">
    ${opener("help", "How to play")}
    ${menu ? [opener("statistics", "Statistics"), opener("log", "Game log")] : nothing}
    ${document.fullscreenEnabled ? action("fullscreen", "Full screen") : nothing}
  </div>
  ${
    menu
      ? html`<h3>Game</h3>
        ${fields(menu.game)}
        <p class="pending" role="status">${menu.pending}</p>
        <h3>Table</h3>
        ${fields(menu.table)}
        <h3>Take it with you</h3>
        <div class="links">
          ${action("keep", "Keep the game as one file")}${opener("embed", "Put it on your site")}
          ${opener("about", "About and licences")}
        </div>`
      : nothing
  }`;

/** @param {Help} help */
const helpBody = (help) => html`
  <h3>${help.title} at a glance</h3>${terms(help.glance, "facts")}
  <h3>The rules</h3><ol>${items(help.rules)}</ol>
  <h3>An example</h3><p>${help.example}</p>
  <h3>Tips</h3><ul>${items(help.tips)}</ul>
  <h3>Questions</h3>${terms(help.questions, "answers")}
  <h3>Keys</h3>${terms(help.keys, "facts")}
  <h3>Good to know</h3><p>${help.smallPrint}</p>`;

/** @param {Statistics} statistics */
const statisticsBody = ({ figures, setAside }) => html`
  <dl class="figures">
    ${figures.map(({ name, label, value }) => html`<div><dt>${label}</dt><dd data-stat=${name}>${value}</dd></div>`)}
  </dl>
  <p class="quiet">A game counts once, when it is first finished. Best time is your quickest win on a deal you had not seen.</p>
  <div class="links">${action("reset", "Reset statistics")}</div>
  ${setAside.length ? html`<h3>Set aside</h3><p>These could not be opened, and are kept as they were.</p>` : nothing}
  <div class="links">
    ${setAside.map((key) => html`<button type="button" class="button" data-action="download" data-key=${key}>Download ${key.split(":").at(-1)}</button>`)}
  </div>`;

/** @param {Embed} embed */
const embedBody = ({ note, fields: all, snippet }) =>
  html`${fields(all, "embed")}<p>${note}</p>${snippet ? copyBox(snippet, "Code to embed") : nothing}`;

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
export const sheets = ({ menu, help, statistics, board, question, embed }) => html`
  ${sheet("menu", "Menu", menuBody(menu))}
  ${sheet("help", "How to play", helpBody(help))}
  ${sheet("statistics", "Statistics", statistics ? statisticsBody(statistics) : nothing)}
  ${sheet("log", "Game log, latest first", html`<ol class="log" reversed start=${(board?.log.length ?? 1) - 1}>${items([...(board?.log ?? [])].reverse())}</ol>`)}
  ${sheet("embed", "Put it on your site", embed ? embedBody(embed) : nothing)}
  ${sheet("about", "About and licences", menu && openSheetName() === "about" ? aboutBody() : nothing)}
  ${questionDialog(question)}`;
