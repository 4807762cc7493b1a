// Draws a request: bubbles while it is made, and then a small card under the asker.

/** @import { Board, SeatPlate, SmallCard } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { opens } from "../page/buttons.js";
import { avatar, icon, picture } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { isAWord, rankMark } from "./cards.js";

const OUTCOMES = { hit: icon("yes"), miss: icon("close"), lucky: picture("fish") };

/** The announcements say the same to a screen reader. @param {SeatPlate} seat @param {Board} board */
export function bubble({ says }, { requests }) {
  if (!says) return nothing;
  const showsRank = says.kind === "ask" && !isAWord(says.rank, says.side); // A word is in the text already.
  return keyed(
    requests,
    html`<div class="speech" aria-hidden="true">
      <p class="bubble" data-says=${says.kind}>${showsRank ? html`<span class="tile">${rankMark(says.rank, says.side)}</span>` : nothing}<span>${says.text}</span></p>
    </div>`,
  );
}

/** @param {SmallCard} request @param {string} yours The viewer's avatar. */
const smallCard = ({ rank, side = 0, outcome, got, of_you }, yours) => html`<span
  class="tile ${outcome} ${of_you ? "of-you" : ""}"
>${rankMark(rank, side)}<span class="outcome" translate="no">${OUTCOMES[outcome]}${got > 1 ? got : nothing}</span>${of_you ? avatar(yours) : nothing}</span>`;

// The keyboard and the ear have the log's own button and the recap. `fit.js` fills in the overflow.
/** @param {SeatPlate} seat @param {Board} board */
export const smallCards = ({ asked }, { you }) =>
  asked.length
    ? html`<button type="button" class="asked" tabindex="-1" aria-hidden="true" @click=${opens("log")}>
        <b class="overflow" translate="no"></b>${asked.map((each) => smallCard(each, you.avatar))}
      </button>`
    : nothing;

/** @param {Board} board */
export const recap = (board) =>
  board.recap.length
    ? html`<ol class="unseen" data-recap aria-label=${labels.recap}>${board.recap.map((line) => html`<li>${line}</li>`)}</ol>`
    : nothing;
