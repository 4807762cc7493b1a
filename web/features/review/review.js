// Draws the review.

/** @import { Flag, OpenHand, ReviewSheet, Screen, SeatPlate, SummaryPoint } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { send } from "../../door/send.js";
import { lineChart } from "../../forms/charts.js";
import { grid, sent, sheet } from "../../forms/sheet-parts.js";
import { action, button, opener, sends } from "../../page/buttons.js";
import { find } from "../../page/dom.js";
import { icon } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { card } from "../../table/cards.js";
import { character, nameTag } from "../../table/character.js";
import { turnsToLesson } from "../lessons/lessons.js";

/** @param {number} step */
const seek = (step) => send({ type: "seek", step });

/** @param {Event} event */
const slide = ({ target }) => seek(/** @type {HTMLInputElement} */ (target).valueAsNumber);

/** @param {OpenHand} seat @param {ReviewSheet["faces"]} faces */
const openHand = (seat, faces) => html`<div class="open-seat">
  <div class="seat ${seat.on_turn ? "on-turn" : ""}">
    ${character({ avatar: seat.avatar, mood: seat.on_turn ? "asking" : "calm" })}${nameTag(seat)}<small>${seat.score}</small>
  </div>
  <span class="open-hand" role="img" aria-label=${seat.label}>${seat.cards.map((each) => card(each, { faces }))}</span>
</div>`;

/** @param {string} name @param {string} label @param {number} step @param {boolean} enabled */
const stepper = (name, label, step, enabled) => html`<button
  type="button" class="button" data-action="seek" aria-label=${label} aria-disabled=${!enabled} @click=${() => seek(step)}
>${icon(name)}</button>`;

/** @param {ReviewSheet} review */
const controls = ({ step, last_step, playing, title }) => html`<div class="transport">
  ${stepper("back", labels.previous, step - 1, step > 0)}
  <button type="button" class="button main" data-action="autoplay" aria-label=${playing ? labels.stop : labels.play} @click=${sends("autoplay")}>${icon(playing ? "pause" : "resume")}</button>
  ${stepper("forward", labels.next, step + 1, step < last_step)}
  <input type="range" data-seek min="0" max=${last_step} .value=${live(`${step}`)} aria-label=${labels.position} aria-valuetext=${title} @input=${slide}>
</div>`;

/** @param {ReviewSheet} review */
function caption({ position, sentence, comment }) {
  return html`<div class="caption" aria-live="polite" aria-atomic="true">
    <p class="quiet">${position}</p>
    <p><b>${sentence}</b></p>
    ${
      comment
        ? html`<p><span class="verdict ${comment.verdict}">${comment.label}</span> ${comment.text}</p>
          <p class="quiet">${comment.knew}</p>`
        : nothing
    }
  </div>`;
}

/** A click handler that brings a step into sight, and the keyboard with it. @param {number} step */
const reveals = (step) => () => {
  seek(step);
  find("[data-seek]")?.focus({ preventScroll: true });
  find("#review .position")?.scrollIntoView({ block: "start" });
  find("#review .caption")?.scrollIntoView({ block: "nearest" });
};

/** @param {Flag} flag @param {number} onShow */
const flagButton = ({ step, verdict, label, spoken }, onShow) =>
  html`<button type="button" class="button verdict ${verdict}" data-action="seek" aria-label=${spoken} aria-current=${step === onShow} @click=${reveals(step)}>${label}</button>`;

/** The owl is the coach, and has a face for each point in turn. @type {SeatPlate["mood"][]} */
const COACH = ["asking", "proud", "teasing"];

/** @param {SummaryPoint} point @param {number} place */
const summaryPoint = ({ title, lines, step, link, lesson }, place) => html`<div>
  <h3>${character({ avatar: "owl", mood: COACH[place] })}${title}</h3>
  ${lines.map((line) => html`<p>${line}</p>`)}
  <div class="row">
    ${step === null ? nothing : html`<button type="button" class="button" data-action="seek" @click=${reveals(step)}>${link}</button>`}
    ${lesson === null ? nothing : button("lesson", labels.practise_idea, turnsToLesson(lesson))}
  </div>
</div>`;

/** @param {ReviewSheet} review */
const reviewBody = (review) => html`<div class="review" aria-busy=${review.working}>
  <section class="summary" aria-label=${labels.summary}>
    ${review.summary?.map(summaryPoint) ?? html`<p class="quiet">${labels.summing_up}</p>`}
  </section>
  <div class="position">
    ${controls(review)}
    <div class="open-table">${review.seats.map((seat) => openHand(seat, review.faces))}</div>
    ${caption(review)}
    <div class="row">
      <button type="button" class="button" data-action="practise" aria-disabled=${review.step === review.last_step} @click=${sends("practise")}>${icon("restart")}${labels.practise}</button>
      ${review.from_workshop ? opener("workshop", labels.back_to_workshop) : nothing}
    </div>
  </div>
  <div class="findings">
    <h3>${labels.skill}</h3>
    ${review.skill.map((line) => html`<p>${line}</p>`)}
    <div class="row">${review.flags.map((flag) => flagButton(flag, review.step))}</div>
    ${grid(review.luck)}
    ${review.charts.map(lineChart)}
    <div role="status">${review.fairness.map((line) => html`<p>${line}</p>`)}</div>
    <div class="links">${action("fairness", labels.check_fairness)}${action("export", labels.export_record)}</div>
  </div>
</div>`;

/** @param {Screen} screen */
export function reviewSheet(screen) {
  const open = sent("review", screen);
  return sheet("review", labels.review, open && reviewBody(open), {
    from: open?.from_history ? "history" : undefined,
  });
}
