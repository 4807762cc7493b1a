// Draws one player on their lily pad: the face, the cards in hand, and the score.

/** @import { SeatPlate } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { figure, icon, picture } from "../page/icons.js";

const MOST_IN_A_FAN = 9;

/** @param {SeatPlate} seat */
export function fan({ seat, cards }) {
  const shown = Math.min(cards, MOST_IN_A_FAN);
  const backs = Array.from(
    { length: shown },
    (_, place) => html`<i .style=${`--turn-by:${place - (shown - 1) / 2}`}></i>`,
  );
  return html`<span class="fan" data-place="hand-${seat}" translate="no">${backs}${cards ? html`<b>${cards}</b>` : nothing}</span>`;
}

/** @param {SeatPlate} seat */
export const score = (seat) =>
  html`<span class="score" translate="no">${icon("books")}${seat.score}</span>`;

/** @param {Pick<SeatPlate, "avatar" | "mood">} seat @param {unknown} [extras] What it holds or wears. */
export const character = ({ avatar, mood }, extras = nothing) =>
  html`<span class="character" data-mood=${mood} aria-hidden="true">${picture("pad")}${figure(avatar, mood)}${extras}</span>`;

/** @param {{name: string}} seat */
export const nameTag = ({ name }) => html`<bdi class="name" title=${name}>${name}</bdi>`;
