// Draws the rack: every rank in its own place, with the face of whoever has made its books.

/** @import { Board, RackSlot } from "../door.d.ts" */
import { html } from "lit-html";
import { opens } from "../page/buttons.js";
import { avatar } from "../page/icons.js";
import { rankMark } from "./cards.js";

/** @param {RackSlot} slot @param {Board} board */
function slot({ rank, owners }, { you, rivals, rack }) {
  const places = Array.from({ length: rack.books_each }, (_, book) => {
    const owner = [you, ...rivals].find(({ seat }) => seat === owners[book]);
    return owner ? avatar(owner.avatar) : html`<i></i>`;
  });
  return html`<span
    class="slot" data-slot=${rank} data-owners=${owners.join(" ")} data-place="rack-${rank}" ?data-complete=${owners.length === rack.books_each}
  >${rankMark(rank)}<span class="owners">${places}</span></span>`;
}

/** @param {Board} board */
const slots = (board) =>
  html`<span class="slots" aria-hidden="true">${board.rack.slots.map((each) => slot(each, board))}</span>`;

/** A tap lists it in words. @param {Board} board */
export const rack = (board) => html`<button
  type="button" class="rack" data-rack data-action="open" data-sheet="books" aria-haspopup="dialog" title=${board.rack.label} @click=${opens("books")}
><span class="unseen">${board.rack.label}</span>${slots(board)}</button>`;

/** For a child, who has no use for the words. @param {Board} board */
export const plainRack = (board) =>
  html`<div class="rack" data-rack role="img" aria-label=${board.rack.label}>${slots(board)}</div>`;
