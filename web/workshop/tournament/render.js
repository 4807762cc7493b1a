// Draws the class tournament: its standings while it plays, and then its podium and its entries.

/** @import { StandingRow } from "../../door.d.ts" */
/** @import { Tournament } from "./tournament.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { styleMap } from "lit-html/directives/style-map.js";
import { fillText } from "../../page/placeholders.js";
import { labels } from "../build.js";
import { button, picker, termsForm } from "../controls.js";
import { MOST_FILES } from "./entries.js";

const MOST_IN_A_COLUMN = 10;

/** @param {Tournament} tournament */
function entries(tournament) {
  const files = tournament.files.map(
    (entry) => html`<li><bdi translate="no">${entry[0]}</bdi><button
      type="button" class="tool" data-action="remove" aria-label=${fillText(labels.remove, { file: entry[0] })}
      @click=${() => tournament.remove(entry)}
    >×</button></li>`,
  );
  const add = (/** @type {File[]} */ picked) => tournament.add(picked).then(() => {});
  return html`<div class="entries">
    <div class="drop stack">
      <p>${fillText(labels.drop_files, { limit: MOST_FILES })}</p>
      <div class="row">
        ${picker("entrants", labels.add_files, add, { accept: ".py,.txt", multiple: true })}
        ${files.length ? button("clear", labels.remove_all, () => tournament.clear()) : nothing}
      </div>
      <ul class="entrants">${files}</ul>
    </div>
    ${termsForm(labels.also_entered, [10, 30, 100, 300], tournament.terms, (terms) => tournament.choose(terms))}
  </div>`;
}

/** @param {Tournament} tournament */
function controls(tournament) {
  const { progress, canPlayOn, results } = tournament;
  const isPlaying = progress !== null;
  // One button throughout, so that the keyboard's focus stays on it.
  const first = () => {
    if (isPlaying) return button("stop", labels.stop, () => tournament.stop());
    const [name, label] = canPlayOn
      ? ["play-on", labels.play_on]
      : ["tournament", labels.run_tournament];
    return button(name, label, () => tournament.play(canPlayOn), { main: true });
  };
  const afresh = button("tournament", labels.run_tournament, () => tournament.play(false));
  const downloads = html`${button("html", labels.download_page, () => tournament.download("html"))}
    ${button("csv", labels.download_spreadsheet, () => tournament.download("csv"))}`;
  const isShown = results && !isPlaying && tournament.isCurrent;
  return html`<div class="row">
    ${first()}
    ${canPlayOn && !isPlaying ? afresh : nothing}
    ${results && !isPlaying ? downloads : nothing}
    <p role="status">${tournament.status}<span class="unseen">${isShown ? results.report.headline : ""}</span></p>
    ${isPlaying ? html`<progress aria-label=${labels.tournament} .value=${progress}></progress>` : nothing}
  </div>`;
}

/**
 * Each row keeps its element, and slides to its place. A screen reader gets them in that order.
 * @param {Tournament} tournament
 */
function standings({ results, ranksBefore, files, terms }) {
  const names = [...files.map(([name]) => name.replace(/\.py$/, "")), ...terms.rivals];
  /** @type {StandingRow[]} */
  const rows =
    results?.report.rows ??
    names.map((title, place) => ({ name: `${place}`, title, rank: 0, percent: 0, score: "" }));
  const columns = Math.ceil(rows.length / MOST_IN_A_COLUMN);
  const height = Math.ceil(rows.length / columns);
  const best = Math.max(...rows.map(({ percent }) => percent), 1);

  /** @param {StandingRow} row */
  function standing(row) {
    const [place, rise] = [rows.indexOf(row), (ranksBefore.get(row.name) ?? row.rank) - row.rank];
    const where = {
      "--place": place,
      "--column": Math.floor(place / height),
      "--row": place % height,
    };
    return html`<li data-rank=${row.rank} style=${styleMap({ ...where, "--share": row.percent / best })}>
      <b>${row.rank || ""}</b><bdi translate="no">${row.title}</bdi>
      <span class=${rise > 0 ? "up" : "down"}>${rise ? `${rise > 0 ? "▲" : "▼"}${Math.abs(rise)}` : ""}</span>
      <span>${row.score}</span>
    </li>`;
  }
  const byName = [...rows].sort((one, other) => one.name.localeCompare(other.name));
  const size = { "--columns": columns, "--lines": height, "--count": rows.length };
  const read = (/** @type {StandingRow} */ row) =>
    html`<li value=${row.rank || nothing}>${row.title} ${row.score}</li>`;
  return html`<ul class="standings" aria-hidden="true" style=${styleMap(size)}>
    ${repeat(byName, (row) => row.name, standing)}
  </ul>
  <ol class="unseen" aria-label=${labels.standings}>${rows.map(read)}</ol>`;
}

function typeface() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule);
  return `<style>${faces.map((face) => face.cssText).join("")}</style>`;
}

/** The page in its frame is the one that is downloaded, in the game's typeface. @param {Tournament} tournament */
function podium({ results, isCurrent }) {
  if (!results) return nothing;
  return html`<div class="results stack ${isCurrent ? "" : "stale"}">
    <p role="note"><b>${isCurrent ? "" : labels.stale}</b></p>
    <iframe title=${labels.results} sandbox="" .srcdoc=${results.report.html + typeface()}></iframe>
  </div>`;
}

/** @param {Tournament} tournament */
export function classTournament(tournament) {
  const isPlaying = tournament.progress !== null;
  const problems = tournament.problems.map((text) => html`<p><b>${text}.</b></p>`);
  return html`${controls(tournament)}
    <div class="fault stack" role="alert">${problems}</div>
    ${isPlaying ? standings(tournament) : html`${podium(tournament)}${entries(tournament)}`}`;
}
