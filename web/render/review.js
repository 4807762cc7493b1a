// Draws the review.

/** @import { Review } from "../types.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { card } from "./cards.js";
import { lineChart } from "./charts.js";
import { action, grid, opener } from "./controls.js";
import { avatar, icon } from "./icons.js";

/** @param {Review["seats"][0]} seat */
const openHand = (seat) => html`<div class="seat ${seat.onTurn ? "on-turn" : ""}">
  ${avatar(seat.avatar)}
  <span class="who"><bdi class="name">${seat.name}</bdi><span class="held">${seat.score}</span></span>
  <span class="open-hand" role="img" aria-label=${seat.label}>${seat.cards.map((each) => card(each))}</span>
</div>`;

/** @param {string} name @param {string} label @param {number} step @param {boolean} enabled */
const stepper = (name, label, step, enabled) => html`<button
  type="button" class="button" data-action="seek" data-step=${step} aria-label=${label} aria-disabled=${!enabled}
>${icon(name)}</button>`;

/** @param {Review} review */
const controls = ({ step, lastStep, playing, title }) => html`<div class="transport">
  ${stepper("back", "Previous request", step - 1, step > 0)}
  <button type="button" class="button main" data-action="autoplay" aria-label=${playing ? "Stop" : "Play"}>${icon(playing ? "pause" : "resume")}</button>
  ${stepper("forward", "Next request", step + 1, step < lastStep)}
  <input type="range" data-seek min="0" max=${lastStep} .value=${live(`${step}`)} aria-label="Position in the game" aria-valuetext=${title}>
</div>`;

/** @param {Review} review */
const caption = ({
  title,
  pond,
  sentence,
  finding,
}) => html`<div class="caption" aria-live="polite" aria-atomic="true">
  <p class="quiet">${title}. Pond: ${pond}.</p>
  <p><b>${sentence}</b></p>
  ${
    finding
      ? html`<p><span class="verdict ${finding.verdict}">${finding.label}</span> ${finding.comment}</p>
        <p class="quiet">${finding.knew}</p>`
      : nothing
  }
</div>`;

/** @param {Review} review */
export const reviewBody = (review) => html`<div class="review" aria-busy=${review.working}>
  <div class="position">
    ${controls(review)}
    ${review.seats.map(openHand)}
    ${caption(review)}
    <div class="row">
      <button type="button" class="button" data-action="practise" aria-disabled=${review.step === review.lastStep}>${icon("restart")}Try again from here</button>
      ${review.fromWorkshop ? opener("workshop", "Back to the workshop") : nothing}
    </div>
  </div>
  <div class="findings">
    <h3>Skill</h3>
    ${review.skill.map((line) => html`<p>${line}</p>`)}
    <div class="row">
      ${review.flags.map((flag) => html`<button type="button" class="button verdict ${flag.verdict}" data-action="seek" data-step=${flag.step} data-reveal aria-current=${flag.step === review.step}><span class="unseen">Request </span>${flag.label}</button>`)}
    </div>
    ${grid(review.luck)}
    ${review.charts.map(lineChart)}
    <div role="status">${review.fairness.map((line) => html`<p>${line}</p>`)}</div>
    <div class="links">${action("fairness", "Check fairness")}${action("export", "Export record")}</div>
  </div>
</div>`;
