// Draws a group round one screen. Each child keeps their place, with their hand face up.

/** @import { SeatPlate } from "../../door.d.ts" */
/** @import { ChildrensBoard } from "./face-up.js" */
import { html, nothing } from "lit-html";
import { send } from "../../door/send.js";
import { character } from "../../table/character.js";
import { faceUp, finger } from "./face-up.js";

/** A tap asks that friend. At any other time it has the last words said again. @param {SeatPlate} seat @param {ChildrensBoard} board */
function face(seat, { children, rivals }) {
  const [isAskable, isNext] = [
    seat.askable && rivals.length > 1,
    seat.seat === children.next_friend,
  ];
  return html`<button
    type="button"
    class="seat ${seat.on_turn ? "on-turn" : ""} ${seat.chosen && rivals.length > 1 ? "chosen" : ""}"
    aria-label="${seat.name}. ${seat.label}"
    aria-pressed=${isAskable ? seat.chosen : nothing}
    data-target=${isAskable ? seat.seat : nothing}
    ?data-next=${isNext}
    @click=${() => send(isAskable ? { type: "aim", target: seat.seat } : { type: "say_last" })}
  >${character(seat)}${isNext ? finger : nothing}</button>`;
}

/** @param {SeatPlate[]} seats @param {ChildrensBoard} board @param {boolean} asking */
export const circle = (seats, board, asking) =>
  seats.map(
    (seat) => html`<div class="spot" data-seat=${seat.seat} ?data-acts=${seat === board.you}>
      ${face(seat, board)}${faceUp(seat, board.children.open_hands?.[seat.seat] ?? [], board, asking)}
    </div>`,
  );
