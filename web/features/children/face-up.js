// Draws a hand on the children's screen.

/** @import { Board, ChildrensTable, Group, SeatPlate } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { pickRank } from "../../door/send.js";
import { picture } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { fill } from "../../page/placeholders.js";
import { heldCards } from "../../table/hand.js";

/** @typedef {Board & {children: ChildrensTable}} ChildrensBoard */

/** It points at the next thing to touch, once that has waited a while. */
export const finger = picture("finger");

/** @param {Group} group @param {ChildrensBoard} board @param {boolean} acts @param {boolean} asking */
function heldCard(
  { rank, cards, label },
  { children, wanted, hint, new_cards, stage },
  acts,
  asking,
) {
  const isNext = acts && !stage?.wish && rank === (hint?.rank ?? children.next_card);
  return html`<button
    type="button"
    class="group"
    aria-label=${label}
    aria-disabled=${!(acts && (asking || wanted))}
    data-rank=${acts && asking ? rank : nothing}
    data-give=${acts && rank === wanted?.rank ? rank : nothing}
    ?data-hinted=${acts && rank === hint?.rank}
    ?data-wish=${acts && rank === stage?.wish}
    ?data-next=${isNext}
    @click=${() => pickRank(rank, wanted)}
  >${heldCards(cards, new_cards)}${isNext ? finger : nothing}</button>`;
}

/** @param {SeatPlate} owner @param {Group[]} groups @param {ChildrensBoard} board @param {boolean} asking */
export function faceUp({ seat, name }, groups, board, asking) {
  const label = board.children.open_hands
    ? fill(labels.their_hand, { name }).join("")
    : labels.your_hand;
  return keyed(
    board.deal,
    html`<div class="hand-space">
      <div class="hand" ?data-hand=${!seat} data-place="hand-${seat}" role="group" aria-label=${label} tabindex="-1">
        ${repeat(
          groups,
          (group) => group.rank,
          (group) => heldCard(group, board, seat === board.you.seat, asking),
        )}
      </div>
    </div>`,
  );
}
