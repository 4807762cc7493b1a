// Draws what lies over the table: loading, failure, the pause, a hint, the result and notices.

/** @import { Board, Notice, Result, Screen } from "../types.js" */
import { html, nothing } from "lit-html";
import { find } from "../dom.js";
import { backs } from "./cards.js";
import { action } from "./controls.js";
import { avatar, icon } from "./icons.js";

/** @param {number} share How much of the runtime has arrived. */
export function showProgress(share) {
  const bar = find("progress");
  if (bar instanceof HTMLProgressElement) bar.value = share;
  const label = find("[data-loading]");
  if (label) label.textContent = share < 1 ? `Loading: ${Math.floor(share * 100)}%` : "Shuffling…";
}

export const progress = html`<label class="loading">
  <span data-loading>Loading</span><progress value="0"></progress>
</label>`;

/** What there is to read before Python is up, or if it never comes. @param {Screen} screen */
export const welcome = ({
  help,
  failure,
}) => html`<section class="welcome" tabindex="0" aria-label="Welcome">
  ${
    failure
      ? html`<div role="alert">
          <h2>Go Fish could not run</h2>
          <p>It needs a recent browser with WebAssembly switched on. Your saved game and statistics are safe.</p>
          <p class="quiet">${failure.trim().split("\n").at(-1)}</p>
          <button type="button" class="button main" data-action="retry" data-lead>Try again</button>
        </div>`
      : progress
  }
  <h2>How to play</h2>
  <ol>${help.rules.map((line) => html`<li>${line}</li>`)}</ol>
</section>`;

/** @param {Result} result */
export const ending = ({
  headline,
  score,
  why,
  standings,
}) => html`<section class="panel result" aria-label="Result">
  <h2>${headline}</h2>
  <div class="standings ${standings.length > 2 ? "many" : ""}" role="img" aria-label=${score}>
    ${standings.map(
      (each) => html`<span class="standing" ?data-winner=${each.winner}>
        ${avatar(each.avatar)}${each.winner ? icon("crown") : nothing}
        <b>${each.score}</b><bdi>${each.name}</bdi>
      </span>`,
    )}
  </div>
  <p>${why}</p>
  <div class="buttons">${action("new", "Play again", { lead: true })}${action("review", "Review")}</div>
</section>`;

/** @param {Board} board */
export function overlay({ paused, waitsFor }) {
  if (paused) {
    return html`<section class="panel" aria-label="Paused">
      <h2>Paused</h2>${action("resume", "Resume", { lead: true })}
    </section>`;
  }
  return waitsFor === "step"
    ? html`<div class="nudge">${action("step", "Go on", { lead: true })}</div>`
    : nothing;
}

/** In place of a hand that its owner has not uncovered. @param {Board} board */
export const cover = ({ you, waitsFor }) =>
  waitsFor === "person"
    ? html`<section class="panel cover" aria-label="Pass the device">
        <h2>${avatar(you.avatar)}<span>Pass to <bdi>${you.name}</bdi></span></h2>
        ${action("uncover", "Show my cards", { lead: true })}
      </section>`
    : html`<span class="pile face-down">${backs(you.cards)}</span>`;

/** @param {string} hint */
export const tip = (hint) => html`<div class="tip">
  ${icon("hint")}<p>${hint}</p>
  <button type="button" class="tool" data-action="open" data-sheet="notebook" aria-haspopup="dialog" aria-label="Notebook" title="Notebook">${icon("notebook")}</button>
</div>`;

/** @param {Notice} notice */
export const notice = ({ name, text, offer }) => html`<div class="notice">
  <p>${text}</p>
  ${offer === "reload" ? html`<button type="button" class="button" data-action="retry">Reload</button>` : nothing}
  ${offer === "download" ? html`<button type="button" class="button" data-action="download" data-key=${name}>Download</button>` : nothing}
  <button type="button" class="tool" data-action="dismiss" data-notice=${name} aria-label="Dismiss">${icon("close")}</button>
</div>`;
