// Draws the visitor's hand: each rank is one button.

/** @import { Board, Group } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { pickRank } from "../door/send.js";
import { icon } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { card, sideOf } from "./cards.js";

/**
 * Where a rank has two faces, one card of each lies clear of the rest.
 * @param {string[]} cards @param {string[]} newCards
 */
export function heldCards(cards, newCards) {
  const faces = [...new Set(cards.map((each) => sideOf(each)))];
  const inOrder = faces.flatMap((face) => cards.filter((each) => sideOf(each) === face));
  return repeat(inOrder, String, (each, place) => {
    const next = inOrder[place + 1];
    const whole = Boolean(next) && sideOf(next) !== sideOf(each);
    return card(each, { held: true, isNew: newCards.includes(each), whole });
  });
}

// A group that may not be asked for loses its data-rank but stays focusable,
// because a disabled button would drop the keyboard's place on every turn.
/** @param {Group} group @param {Board} board @param {boolean} askable */
function groupButton({ rank, cards, label }, { hint, wanted, new_cards, stage }, askable) {
  const hinted = rank === hint?.rank;
  const isWanted = rank === wanted?.rank;
  const pointedOut = isWanted && wanted.pointed_out;
  return html`<button
    type="button"
    class="group ${pointedOut ? "pointed-out" : ""}"
    data-rank=${askable ? rank : nothing}
    data-give=${isWanted ? rank : nothing}
    aria-disabled=${!askable && !wanted}
    ?data-hinted=${hinted}
    ?data-wish=${rank === stage?.wish}
    @click=${() => pickRank(rank, wanted)}
  >
    <span class="unseen">${label}</span>
    ${heldCards(cards, new_cards)}
    ${cards.length > 1 ? html`<span class="count" aria-hidden="true">${cards.length}</span>` : nothing}
    ${hinted || pointedOut ? html`<span class="flag">${icon(hinted ? "hint" : "hand")}</span>` : nothing}
  </button>`;
}

/** @param {Board} board @param {boolean} askable */
export const hand = (board, askable) => html`<div class="hand-space">
  <div class="hand" data-hand data-place="hand-${board.you.seat}" role="group" aria-label=${labels.your_hand} tabindex="-1">
    ${repeat(
      board.hand,
      (group) => group.rank,
      (group) => groupButton(group, board, askable),
    )}
  </div>
</div>`;
