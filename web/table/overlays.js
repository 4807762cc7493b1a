// Draws what lies over the table: loading, failure, the pause, the cover, a hint and notices.

/** @import { Board, ExpertsLine, Hint, NoticeBar } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { send } from "../door/send.js";
import { action, opens, sends } from "../page/buttons.js";
import { avatar, icon } from "../page/icons.js";
import { labels, texts } from "../page/labels.js";
import { fill } from "../page/placeholders.js";
import { backs } from "./cards.js";

/** @typedef {{of: "download" | "engine" | "page", cause: string}} Failure */

const reload = () => location.reload();

// Its text is set as a property, because loading.js replaces what is inside.
export const progress = () => html`<div class="loading">
  <label><span data-loading .textContent=${labels.loading}></span><progress value="0"></progress></label>
  <p>${labels.stalled}<button type="button" class="button main" data-action="retry" @click=${reload}>${labels.retry}</button></p>
</div>`;

/** @param {Failure} failure */
const apology = ({ of, cause }) => html`<div role="alert">
  <h2>${labels[`${of}_failed`]}</h2>
  <p>${labels[`${of}_advice`]}</p>
  <p class="quiet">${cause.trim().split("\n").at(-1)}</p>
  <button type="button" class="button main" data-action="retry" data-lead @click=${reload}>${labels.retry}</button>
</div>`;

/** What there is to read before Python is up, or if it never comes. @param {Failure} [failure] */
export const welcome = (
  failure,
) => html`<section class="welcome" tabindex="0" aria-label=${labels.welcome}>
  ${failure ? apology(failure) : progress()}
  <h2>${labels.help}</h2>
  <ol>${texts.help.rules.map((line) => html`<li>${line}</li>`)}</ol>
</section>`;

export const pausePanel = () => html`<section class="panel" aria-label=${labels.paused}>
  <h2>${labels.paused}</h2>${action("resume", labels.resume, { lead: true })}
</section>`;

/** A newcomer's first chance to choose hands-on play. @param {Board} board */
export function handsOnOffer({ hands_on }) {
  const choose = () => send({ type: "choose", key: "hands_on", value: hands_on ? "off" : "on" });
  return html`<button type="button" class="button invitation hands-on" data-action="hands-on" aria-pressed=${hands_on} @click=${choose}>${icon(hands_on ? "yes" : "hand")}<span>${labels.hands_on}</span></button>`;
}

/** In place of a hand that its owner has not uncovered. @param {Board} board */
export const cover = ({ you, waits_for }) =>
  waits_for === "person"
    ? html`<section class="panel cover" aria-label=${labels.pass_device}>
        <h2>${avatar(you.avatar)}<span>${fill(labels.pass_to, { name: html`<bdi>${you.name}</bdi>` })}</span></h2>
        ${action("uncover", labels.uncover, { lead: true })}
      </section>`
    : html`<span class="pile face-down">${backs(you.cards)}</span>`;

/** @param {ExpertsLine} line */
const expertsLine = ({ text, open }) => html`<button
  type="button" class="more" data-action="expert" aria-expanded=${open} @click=${sends("expert")}
>${icon(open ? "down" : "forward")}${labels.expert_differs}</button>${open ? html`<p>${text}</p>` : nothing}`;

/** @param {Hint} hint */
export const tip = ({ text, expert }) => html`<div class="tip">
  ${icon("hint")}<div><p>${text}</p>${expert ? expertsLine(expert) : nothing}</div>
  <button type="button" class="tool" data-action="open" data-sheet="notebook" aria-haspopup="dialog" aria-label=${labels.notebook} title=${labels.notebook} @click=${opens("notebook")}>${icon("notebook")}</button>
</div>`;

/** @param {NoticeBar} notice */
export const notice = ({ name, text, offer }) => html`<div class="notice" data-notice=${name}>
  <p>${text}</p>
  ${offer === "reload" ? html`<button type="button" class="button" data-action="retry" @click=${reload}>${labels.reload}</button>` : nothing}
  ${offer === "download" ? html`<button type="button" class="button" data-action="download" @click=${() => send({ type: "download", key: name })}>${labels.download}</button>` : nothing}
  <button type="button" class="tool" data-action="dismiss" aria-label=${labels.dismiss} @click=${() => send({ type: "dismiss", notice: name })}>${icon("close")}</button>
</div>`;
