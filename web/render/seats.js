// Draws the players: who they are, their card backs and their books.

/** @import { Board, Seat } from "../types.js" */
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { backs, rankCard } from "./cards.js";
import { avatar, icon } from "./icons.js";

/** @param {Seat} seat */
const books = (seat) => html`<span class="books" role="img" aria-label=${seat.booksLabel}>
  <span class="score"><span>${seat.booksText}</span><b>${seat.booksCount}</b></span>
  <span class="pile" data-place="books-${seat.seat}">${seat.books.map(rankCard)}</span>
</span>`;

/** @param {Seat} seat */
const badge = (seat) => html`${avatar(seat.avatar)}
  <span class="who">
    <bdi class="name">${seat.name}</bdi>
    ${seat.level ? html`<span class="level">${seat.level}</span>` : nothing}
    <span class="held">${seat.cardsText}</span>
  </span>`;

/** @param {Seat} seat */
const plaque = (seat) => html`${badge(seat)}
  <span class="pile backs" data-place="hand-${seat.seat}">${backs(seat.cards)}</span>
  ${books(seat)}`;

/** @param {Seat} seat */
const classes = (seat) => classMap({ seat: true, "on-turn": seat.onTurn });

/** @param {Seat} seat */
const choosable = (seat) => html`<button
  type="button"
  class=${classes(seat)}
  data-target=${seat.askable ? seat.seat : nothing}
  aria-disabled=${!seat.askable}
  aria-pressed=${seat.chosen}
>${plaque(seat)}${seat.chosen ? html`<span class="aim">${icon("aim")}</span>` : nothing}</button>`;

/** @param {Board} board */
export const rivals = ({ rivals: seats }) => html`<section
  class="rivals"
  data-seats=${seats.length}
  aria-label=${seats.length > 1 ? "Other players: choose whom to ask" : "The other player"}
>
  ${seats.length > 1 ? seats.map(choosable) : html`<div class=${classes(seats[0])}>${plaque(seats[0])}</div>`}
</section>`;

/** @param {Board} board */
export const ownSeat = ({ you }) =>
  html`<div class="own"><div class=${classes(you)}>${badge(you)}${books(you)}</div></div>`;
