// Draws the players: who they are, their card backs and their books.

/** @import { Board, SeatPlate } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { send } from "../door/send.js";
import { avatar, icon } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { backs, rankTile } from "./cards.js";

/** @param {SeatPlate} seat */
const books = (seat) => html`<span class="books" role="img" aria-label=${seat.books_label}>
  <span class="score" data-fitted><span>${seat.books_text}</span><b>${seat.books_count}</b></span>
  <span class="pile" data-place="books-${seat.seat}">${seat.books.map(rankTile)}</span>
</span>`;

/** @param {SeatPlate} seat */
const badge = (seat) => html`${avatar(seat.avatar)}
  <span class="who">
    <bdi class="name" data-fitted title=${seat.name}>${seat.name}</bdi>
    <span class="status" data-fitted>
      ${seat.level ? html`<span class="level">${seat.level}</span>` : nothing}
      <span class="held">${seat.cards_text}</span>
    </span>
  </span>`;

/** @param {SeatPlate} seat */
const plate = (seat) => html`${badge(seat)}
  <span class="pile backs" data-place="hand-${seat.seat}">${backs(seat.cards)}</span>
  ${books(seat)}`;

/** @param {SeatPlate} seat */
const classes = (seat) => classMap({ seat: true, "on-turn": seat.on_turn });

/** @param {SeatPlate} seat @param {boolean} askable */
const choosable = (seat, askable) => html`<button
  type="button"
  class=${classes(seat)}
  data-target=${askable ? seat.seat : nothing}
  aria-disabled=${!askable}
  aria-pressed=${seat.chosen}
  @click=${() => send({ type: "aim", target: seat.seat })}
>${plate(seat)}${seat.chosen ? html`<span class="aim">${icon("aim")}</span>` : nothing}</button>`;

/** @param {Board} board @param {boolean} asking */
export const rivals = ({ rivals: seats }, asking) => html`<section
  class="rivals"
  data-seats=${seats.length}
  aria-label=${seats.length > 1 ? labels.other_players : labels.other_player}
>
  ${
    seats.length > 1
      ? seats.map((seat) => choosable(seat, asking && seat.askable))
      : html`<div class=${classes(seats[0])}>${plate(seats[0])}</div>`
  }
</section>`;

/** @param {Board} board */
export const ownSeat = ({ you }) =>
  html`<div class="own"><div class=${classes(you)}>${badge(you)}${books(you)}</div></div>`;
