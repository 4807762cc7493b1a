// Draws the end screen: the players in their order, the result, the ladder, and what to do next.

/** @import { Board, EndScreen, Rung } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { send } from "../door/send.js";
import { weekButton } from "../features/daily/daily.js";
import { action, button, opener } from "../page/buttons.js";
import { avatar, icon, picture } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { character, nameTag, score } from "./character.js";

/** @param {Board} board @param {EndScreen} result */
export function standings({ you, rivals }, { order, winners }) {
  const seats = [you, ...rivals].sort((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat));
  return html`<ol class="standings">${seats.map((seat) => {
    const crown = winners.includes(seat.seat) ? picture("crown") : nothing;
    const isAlone = crown !== nothing && winners.length === 1;
    return html`<li class="seat ${isAlone ? "sole-winner" : ""}">${character(seat, html`${crown}${score(seat)}`)}${nameTag(seat)}<span class="unseen">${seat.label}</span></li>`;
  })}</ol>`;
}

/** @param {string} level */
const plays = (level) => () => send({ type: "play_level", level });

/** @param {Rung} step @param {number} height */
const rung = (step, height) => html`<button
  type="button" class="rung" .style=${`--height:${height}`} data-action="play_level" data-level=${step.level} ?data-beaten=${step.beaten} ?data-suggested=${step.suggested} aria-current=${step.just_played} title=${step.label} @click=${plays(step.level)}
>
  <span class="unseen">${step.label}</span>
  ${avatar(step.avatar)}${step.beaten ? html`<span class="flag">${icon("yes")}</span>` : nothing}
  <span class="plinth" aria-hidden="true"><b>${step.name}</b><span>${step.title}</span></span>
</button>`;

/** @param {string} text @param {string} kind */
const line = (text, kind) => (text ? html`<p class=${kind}>${text}</p>` : nothing);

// The section takes the focus, not its button, so that one Enter too many does not deal.
/** @param {EndScreen} result */
export function endScreen(result) {
  const { ladder, offer } = result;
  return html`<section class="result" aria-label=${labels.result} tabindex="-1" data-lead>
    <div class="outcome-in-words">
      <h2>${result.headline}</h2>
      ${line(result.challenge, "best")}
      <p>${result.how} ${result.notes}</p>
      ${line(result.bests, "best")}
    </div>
    <div class="buttons">
      ${action("new", result.leads_back ? labels.back_to_waiting : labels.play_again, { main: true })}
      ${offer ? button("play_level", offer.button, plays(offer.level)) : nothing}
      ${result.can_challenge ? opener("share", labels.challenge) : nothing}
      ${action("review", labels.review)}
    </div>
    ${ladder.length ? html`<div class="ladder" role="group" aria-labelledby="ladder-title"><h3 id="ladder-title">${result.ladder_heading}</h3>${ladder.map(rung)}</div>` : nothing}
    ${weekButton(result.daily)}
  </section>`;
}
