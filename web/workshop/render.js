// Draws the workshop around its editor.

/** @import { MatchSoFar, Problem } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { byId } from "../page/dom.js";
import { fillText } from "../page/placeholders.js";
import { build, labels, licences } from "./build.js";
import { button, picker, rivalChoices, tableChoices } from "./controls.js";
import { classTournament } from "./render-tournament.js";

/**
 * @typedef {object} State
 * @property {string} status
 * @property {boolean} busy
 * @property {number} dealsPlayed
 * @property {number} dealsInAll
 * @property {MatchSoFar[]} rows
 * @property {Problem | null} problem
 * @property {string} printed
 * @property {string[]} installed
 * @property {string} bot An installed bot's name, or "" for the editor's.
 * @property {boolean} canRejoin
 */

/**
 * @typedef {object} Actions
 * @property {() => void} download
 * @property {() => void} startAgain
 * @property {(event: Event) => void} openCode
 * @property {(event: Event) => void} installWheel
 * @property {(name: string) => void} chooseBot
 * @property {() => void} runMatch
 * @property {() => void} cancel
 * @property {(why: "challenge" | "rejoin") => void} sendToTable
 * @property {(record: unknown, atEnd?: boolean) => void} review
 */

const FIRST_RIVALS = ["random", "memory"];

/** @param {State} state @param {Actions} actions */
function botChoice({ installed, bot }, actions) {
  const changed = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    actions.chooseBot(target.value);
  const option = (/** @type {string} */ name) =>
    html`<option value=${name} .selected=${live(name === bot)}>${name || labels.editor_code}</option>`;
  return html`<label class="field">${labels.bot}
    <select name="bot" @change=${changed}>${["", ...installed].map(option)}</select>
  </label>`;
}

/** @param {MatchSoFar} row @param {string} id @param {Actions} actions */
function lostGames({ rival, lost }, id, actions) {
  const chosen = () => lost[/** @type {HTMLSelectElement} */ (byId(id)).selectedIndex];
  return html`<div class="row">
    <select id=${id} aria-label=${fillText(labels.lost_to, { rival })}>
      ${lost.map(({ deal, seat }) => html`<option>${fillText(labels.lost_game, { deal, seat })}</option>`)}
    </select>
    ${button("study", labels.review, () => actions.review(chosen().record))}
  </div>`;
}

/** @param {MatchSoFar[]} rows @param {Actions} actions */
function scores(rows, actions) {
  const headings = [labels.against, labels.score, labels.deals, labels.lost_games];
  return html`<table>
    <caption>${labels.scores}</caption>
    <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
    <tbody>${rows.map(
      (row, place) => html`<tr>
        <th scope="row">${row.rival}</th>
        <td data-score=${row.rival}>${row.score}</td>
        <td>${row.deals}</td>
        <td>${row.lost.length ? lostGames(row, `lost-${place}`, actions) : labels.none_lost}</td>
      </tr>`,
    )}</tbody>
  </table>`;
}

/** @param {Problem} problem @param {Actions} actions */
const problemReport = ({ text, traceback, record }, actions) => html`
  <p><b>${`${text}`}.</b></p>
  ${traceback ? html`<pre>${`${traceback}`}</pre>` : nothing}
  ${record ? button("position", labels.review_position, () => actions.review(record, true)) : nothing}`;

/** @param {string} text */
const printout = (text) => html`<b id="printed">${labels.printed}</b>
  <pre class="printed" tabindex="0" role="group" aria-labelledby="printed">${text}</pre>`;

/** @param {HTMLElement} editor @param {Actions} actions */
const writing = (editor, actions) => html`<div class="writing">
  <div class="row">
    ${button("download", labels.download, actions.download)}
    ${picker("code", labels.open_file, ".py,.txt", actions.openCode)}
    ${button("starter", labels.start_again, actions.startAgain)}
    ${button("to-tournament", labels.tournament, () => byId("tournament").scrollIntoView())}
    ${picker("wheel", labels.install_wheel, ".whl", actions.installWheel)}
  </div>
  ${editor}
  <p class="quiet">${fillText(labels.editor_note, { seconds: build.time_limit })}</p>
</div>`;

/** @param {State} state @param {Actions} actions */
function running(state, actions) {
  const disabled = state.busy;
  const rejoin = button("rejoin", labels.rejoin, () => actions.sendToTable("rejoin"), { disabled });
  return html`<form id="match" class="running">
    ${state.installed.length ? botChoice(state, actions) : nothing}
    ${rivalChoices(labels.opponents, FIRST_RIVALS)}
    ${tableChoices([10, 50, 200, 1000], 50)}
    <div class="row">
      ${button("match", labels.run_match, actions.runMatch, { disabled, main: true })}
      ${button("cancel", labels.cancel, actions.cancel, { disabled: !state.busy })}
    </div>
    <div class="row">
      ${button("challenge", labels.challenge, () => actions.sendToTable("challenge"), { disabled })}
      ${state.canRejoin ? rejoin : nothing}
      <span class="quiet">${labels.challenge_note}</span>
    </div>
    <div class="loading">
      <span role="status">${state.status}</span>
      <progress aria-label=${labels.match} .value=${state.dealsPlayed / state.dealsInAll}></progress>
    </div>
    <div class="fault" role="alert">${state.problem ? problemReport(state.problem, actions) : nothing}</div>
    ${state.rows.length ? scores(state.rows, actions) : nothing}
    ${state.printed ? printout(state.printed) : nothing}
  </form>`;
}

const reading = () => html`<div>
  <details open>
    <summary>${labels.reference}</summary>
    <dl lang="en">${build.reference.map(([name, text]) => html`<dt><code>${name}</code></dt><dd>${text}</dd>`)}</dl>
  </details>
  <details><summary>${labels.licences}</summary><pre class="licences">${licences}</pre></details>
</div>`;

/**
 * @param {State} state @param {HTMLElement} editor @param {Actions} actions
 * @param {import("./tournament.js").Tournament} tournament
 */
export const workshop = (state, editor, actions, tournament) =>
  html`${writing(editor, actions)}${running(state, actions)}${reading()}${classTournament(tournament)}`;
