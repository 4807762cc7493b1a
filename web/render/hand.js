// Draws the visitor's hand: each rank is one button.

/** @import { Group } from "../types.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { card } from "./cards.js";
import { icon } from "./icons.js";

// A group that may not be asked for loses its data-rank but stays focusable,
// because a disabled button would drop the keyboard's place on every turn.
/** @param {Group} group */
const button = ({ rank, cards, label, askable, hinted }) => html`<button
  type="button"
  class="group"
  data-rank=${askable ? rank : nothing}
  aria-disabled=${!askable}
  ?data-hinted=${hinted}
>
  <span class="unseen">${label}</span>
  ${repeat(cards, String, (spelling) => card(spelling, true))}
  ${hinted ? html`<span class="flag">${icon("hint")}</span>` : nothing}
</button>`;

/** @param {Group[]} groups @param {number} seat */
export const hand = (groups, seat) => html`<div class="hand-space">
  <div class="hand" data-hand data-place="hand-${seat}" role="group" aria-label="Your hand" tabindex="-1">
    ${repeat(groups, (group) => group.rank, button)}
  </div>
</div>`;
