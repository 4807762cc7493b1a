// Draws the class tournament.

/** @import { Tournament } from "./tournament.js" */
import { html, nothing } from "lit-html";
import { byId, find } from "../page/dom.js";
import { fillText } from "../page/placeholders.js";
import { labels } from "./build.js";
import { button, chosenTerms, picker, rivalChoices, tableChoices } from "./controls.js";
import { MOST_FILES } from "./tournament.js";

/** @param {Tournament} tournament */
function entered(tournament) {
  /** @param {Event} event */
  async function picked({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    await tournament.add([...(input.files ?? [])]);
    input.value = "";
  }
  const files = tournament.files.map(
    ([file], place) => html`<li><bdi translate="no">${file}</bdi><button
      type="button" class="tool" data-action="remove" aria-label=${fillText(labels.remove, { file })}
      @click=${() => tournament.remove(place)}
    >×</button></li>`,
  );
  return html`<div class="drop">
    <p>${fillText(labels.drop_files, { limit: MOST_FILES })}</p>
    <div class="row">
      ${picker("entrants", labels.add_files, ".py,.txt", picked, true)}
      ${files.length ? button("clear", labels.remove_all, () => tournament.clear()) : nothing}
    </div>
    <ul class="entrants">${files}</ul>
  </div>`;
}

/** The page in its frame is the very one that is downloaded. @param {Tournament} tournament @param {string} page */
const results = (tournament, page) => html`<div class="results">
  <div class="row">
    ${button("html", labels.download_page, () => tournament.download("html"))}
    ${button("csv", labels.download_spreadsheet, () => tournament.download("csv"))}
  </div>
  <iframe title=${labels.results} sandbox="" .srcdoc=${page}></iframe>
</div>`;

/** @param {Tournament} tournament */
export function classTournament(tournament) {
  const { progress, problems, report } = tournament;
  const disabled = progress !== null;
  async function play() {
    await tournament.play(chosenTerms("tournament"));
    const isWatching = byId("tournament").contains(document.activeElement);
    if (isWatching && tournament.report !== report) find(".results")?.scrollIntoView();
  }
  return html`<form id="tournament" class="tournament" aria-labelledby="tournament-title">
    <h2 id="tournament-title">${labels.tournament}</h2>
    ${entered(tournament)}
    <div class="running">
      ${rivalChoices(labels.also_entered, [])}
      ${tableChoices([10, 30, 100, 300], 30)}
      <div class="row">
        ${button("tournament", labels.run_tournament, play, { disabled, main: true })}
        ${button("stop", labels.stop, () => tournament.stop(), { disabled: !disabled })}
      </div>
      <div class="loading">
        <p><span role="status">${tournament.status}</span> ${disabled ? `${Math.floor(100 * progress)}%` : nothing}</p>
        <progress aria-label=${labels.tournament} .value=${progress ?? 0} ?hidden=${!disabled}></progress>
      </div>
      <div class="fault" role="alert">${problems.map((text) => html`<p><b>${text}.</b></p>`)}</div>
    </div>
    ${report ? results(tournament, report.html) : nothing}
  </form>`;
}
