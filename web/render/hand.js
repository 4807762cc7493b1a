// Draws the visitor's hand: each rank is one button.

/** @import { Board, Group } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { labels } from "../labels.js";
import { send } from "../send.js";
import { card } from "./cards.js";
import { icon } from "./icons.js";

// A group that may not be asked for loses its data-rank but stays focusable,
// because a disabled button would drop the keyboard's place on every turn.
/** @param {Group} group @param {boolean} askable @param {boolean} hinted */
const groupButton = ({ rank, cards, label }, askable, hinted) => html`<button
  type="button"
  class="group"
  data-rank=${askable ? rank : nothing}
  aria-disabled=${!askable}
  ?data-hinted=${hinted}
  @click=${() => send({ type: "ask", rank })}
>
  <span class="unseen">${label}</span>
  ${repeat(cards, String, (spelling) => card(spelling, true))}
  ${hinted ? html`<span class="flag">${icon("hint")}</span>` : nothing}
</button>`;

/** @param {Board} board @param {boolean} askable */
export const hand = ({ hand: groups, you, hint }, askable) => html`<div class="hand-space">
  <div class="hand" data-hand data-place="hand-${you.seat}" role="group" aria-label=${labels.your_hand} tabindex="-1">
    ${repeat(
      groups,
      (group) => group.rank,
      (group) => groupButton(group, askable, group.rank === hint?.rank),
    )}
  </div>
</div>`;
