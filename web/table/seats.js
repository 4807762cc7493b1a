// Draws the other players round the pond. With several, each is a button that chooses them.

/** @import { Board, SeatPlate } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { send } from "../door/send.js";
import { labels } from "../page/labels.js";
import { character, fan, nameTag, score } from "./character.js";
import { bubble, smallCards } from "./talk.js";

/** @param {SeatPlate} seat */
const classes = ({ on_turn, chosen }) => classMap({ seat: true, "on-turn": on_turn, chosen });

/** @param {SeatPlate} seat @param {boolean} askable */
const choosable = (seat, askable) => html`<button
  type="button"
  class=${classes(seat)}
  title=${seat.level ?? nothing}
  data-target=${askable ? seat.seat : nothing}
  aria-disabled=${!askable}
  aria-pressed=${seat.chosen}
  @click=${() => send({ type: "aim", target: seat.seat })}
>
  ${character(seat, html`${fan(seat)}${score(seat)}`)}
  ${nameTag(seat)}<span class="unseen">${seat.level} ${seat.label}</span>
</button>`;

/** @param {SeatPlate} seat */
const opponent = (seat) => html`<div class=${classes(seat)}>
  ${character(seat, html`${fan(seat)}${score(seat)}`)}
  <p class="who">
    ${nameTag(seat)}
    ${seat.level ? html`<span class="level">${seat.level}</span> <span class="manner">${seat.manner}</span>` : nothing}
    <span class="unseen">${seat.label}</span>
  </p>
</div>`;

/** How far along the far side a place is, from 0 to 1. @param {number} place @param {number} count */
const along = (place, count) => `--along:${count > 1 ? place / (count - 1) : 0.5}`;

/** @param {Board} board @param {boolean} asking */
export function rivals(board, asking) {
  const count = board.rivals.length;
  return html`<section class="rivals" aria-label=${count > 1 ? labels.other_players : labels.other_player}>
    ${board.rivals.map(
      (
        seat,
        place,
      ) => html`<div class="place" data-seat=${seat.seat} data-says=${seat.says?.kind ?? nothing} .style=${along(place, count)}>
        ${count > 1 ? choosable(seat, asking && seat.askable) : opponent(seat)}
        ${smallCards(seat, board)}${bubble(seat, board)}
      </div>`,
    )}
  </section>`;
}

/** @param {Board} board */
export const ownSeat = ({ you }) => html`<div class=${classes(you)}>
  ${character(you, score(you))}${nameTag(you)}<span class="unseen">${you.label}</span>
</div>`;
