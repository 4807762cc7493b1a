// Draws the cards afloat in the pond, which in hands-on play are also the button that draws one.

/** @import { Board } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { sends } from "../page/buttons.js";
import { picture } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { backs } from "./cards.js";

const MOST_AFLOAT = 9;

/** @param {unknown} cue What shows that it wants a tap. */
const drawButton = (cue) => html`<button
  type="button" class="draw" data-action="draw" data-lead data-next aria-label=${labels.draw_from_pond} @click=${sends("draw")}
>${cue}</button>`;

/** @param {Board} board @param {unknown} cue */
export const pond = (board, cue) => html`<div class="pond">
  ${picture("ripples")}
  <span class="afloat" data-place="pond">${backs(Math.min(board.pond, MOST_AFLOAT))}</span>
  <p class="depth"><span class="unseen">${labels.pond}</span> <b data-count="pond" translate="no">${board.pond}</b></p>
  ${board.waits_for === "draw" ? drawButton(cue) : nothing}
</div>`;
