// Draws the workshop around its editor.

/** @import { Fault } from "./sandbox.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { byId } from "../dom.js";
import { TIME_LIMIT } from "./sandbox.js";

/** @typedef {{rival: string, score: string, deals: number, lost: {label: string, record: object}[]}} Row */

/**
 * @typedef {object} Bench What is on show.
 * @property {string} status
 * @property {boolean} busy
 * @property {number} progress
 * @property {Row[]} rows
 * @property {Fault | null} fault
 * @property {string} printed
 * @property {string[]} installed
 * @property {string} bot An installed bot's name, or "" for the editor's.
 * @property {boolean} canRejoin
 */

const REFERENCE = [
  ["view.legal", "The requests you may make. Return one. Each has .rank and .target, a seat."],
  ["view.hand", 'Your cards. Each has .rank, such as "7" or "K", and .suit.'],
  ["view.copies(rank)", "How many of a rank you hold."],
  ["view.seat", "Your seat, counted from 0."],
  ["view.hand_sizes", "How many cards each seat holds."],
  ["view.pond_size", "How many cards are left to draw."],
  ["view.books", "For each seat, the ranks it has laid down."],
  ["view.rules", "Its .name, .book_size and .ranks."],
  [
    "view.events",
    "All that has happened, oldest first: Asked(seat, target, rank), Gave(seat, to, rank, cards), Denied(seat, rank), Drew(seat), Showed(seat, card), Refilled(seat, count) and Booked(seat, rank, cards). Import them from gofish, and test with isinstance.",
  ],
];

/** @param {string} name @param {string} label @param {boolean} [off] @param {string} [kind] */
const button = (name, label, off = false, kind = "") =>
  html`<button type="button" class="button ${kind}" data-action=${name} aria-disabled=${off}>${label}</button>`;

/** @param {string} name @param {string} label @param {string} accept */
const picker = (name, label, accept) =>
  html`<label class="button picker">${label}<input type="file" name=${name} accept=${accept}></label>`;

/** @param {string} name @param {string} label @param {(string | number)[][]} options @param {string} usual */
const select = (name, label, options, usual) => html`<label class="field">${label}
  <select name=${name}>
    ${options.map(([value, text = value]) => html`<option value=${value} ?selected=${`${value}` === usual}>${text}</option>`)}
  </select>
</label>`;

/** @param {Row[]} rows */
const scores = (rows) => html`<table>
  <caption>Your wins in percent, with ties shared and a 95% interval</caption>
  <thead><tr><th scope="col">Against</th><th scope="col">Score</th><th scope="col">Deals</th><th scope="col">Lost games</th></tr></thead>
  <tbody>${rows.map(
    ({ rival, score, deals, lost }, place) => html`<tr>
      <th scope="row">${rival}</th><td data-score=${rival}>${score}</td><td>${deals}</td>
      <td>${
        lost.length
          ? html`<div class="row">
            <select id="lost-${place}" aria-label="Games lost to ${rival}">${lost.map(({ label }) => html`<option>${label}</option>`)}</select>
            <button type="button" class="button" data-action="study" data-row=${place}>Review</button>
          </div>`
          : "None"
      }</td>
    </tr>`,
  )}</tbody>
</table>`;

/** @param {Fault} fault */
const trouble = ({ problem, traceback, record }) => html`
  <p><b>${`${problem}`}.</b></p>
  ${traceback ? html`<pre>${`${traceback}`}</pre>` : nothing}
  ${record ? button("position", "Review the position") : nothing}`;

/** @param {Bench} bench @param {HTMLElement} editor @param {{rivals: string[], rules: Record<string, string>}} build */
export const workshop = (bench, editor, build) => html`
  <div class="writing">
    <div class="row">
      ${button("download", "Download")}${picker("code", "Open a file", ".py,.txt")}
      ${button("starter", "Start again")}${picker("wheel", "Install a wheel", ".whl")}
    </div>
    ${editor}
    <p class="quiet">Your code is kept in this browser, and runs only when you press a button. A request may take ${TIME_LIMIT} seconds. To leave the editor by keyboard, press Escape and then Tab.</p>
  </div>
  <form class="running">
    ${
      bench.installed.length
        ? html`<label class="field">Bot<select name="bot">
          ${["", ...bench.installed].map((name) => html`<option value=${name} .selected=${live(name === bench.bot)}>${name || "The code in the editor"}</option>`)}
        </select></label>`
        : nothing
    }
    <fieldset>
      <legend>Opponents for a match</legend>
      <div class="rivals">${build.rivals.map(
        (name) =>
          html`<label class="toggle"><input type="checkbox" name="rivals" value=${name} ?checked=${name === "random" || name === "memory"}>${name}</label>`,
      )}</div>
    </fieldset>
    <div class="row">
      ${select("rules", "Rules", Object.entries(build.rules), "classic")}
      ${select("players", "Players", [[2], [3], [4], [5], [6]], "2")}
      ${select("deals", "Deals", [[10], [50], [200], [1000]], "50")}
    </div>
    <div class="row">
      ${button("match", "Run a match", bench.busy, "main")}${button("cancel", "Cancel", !bench.busy)}
    </div>
    <div class="row">
      ${button("challenge", "Play against it", bench.busy)}
      ${bench.canRejoin ? button("rejoin", "Run it and carry on the game", bench.busy) : nothing}
      <span class="quiet">One against one, by the rules in the game's menu.</span>
    </div>
    <div class="loading"><span role="status">${bench.status}</span><progress aria-label="Match" .value=${bench.progress}></progress></div>
    <div class="fault" role="alert">${bench.fault ? trouble(bench.fault) : nothing}</div>
    ${bench.rows.length ? scores(bench.rows) : nothing}
    ${bench.printed ? html`<b id="printed">Printed</b><pre class="printed" tabindex="0" role="group" aria-labelledby="printed">${bench.printed}</pre>` : nothing}
  </form>
  <div>
    <details open>
      <summary>What your bot is told</summary>
      <dl>${REFERENCE.map(([name, text]) => html`<dt><code>${name}</code></dt><dd>${text}</dd>`)}</dl>
    </details>
    <details><summary>Licences</summary><pre class="licences">${JSON.parse(byId("notices").textContent ?? "")}</pre></details>
  </div>`;
