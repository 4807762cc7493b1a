// Draws the pond, which in hands-on play is also the button that draws from it.

/** @import { Board } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { sends } from "../page/buttons.js";
import { picture } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { fill } from "../page/placeholders.js";
import { backs } from "./cards.js";

const MOST_AFLOAT = 9;

const drawButton = () => html`<button
  type="button" class="draw" data-action="draw" data-lead aria-label=${labels.draw_from_pond} @click=${sends("draw")}
><span>${labels.draw}</span></button>`;

/** @param {Board | null} board */
export const water = (board) => html`<div class="pond">
  ${picture("water")}
  ${board ? html`<span class="afloat" data-place="pond">${backs(Math.min(board.pond, MOST_AFLOAT))}</span>` : nothing}
</div>`;

/** @param {Board | null} board */
export const pond = (board) => html`
  ${water(board)}
  ${board ? html`<p class="depth">${fill(labels.pond, { count: html`<b data-count="pond" translate="no">${board.pond}</b>` })}</p>` : nothing}
  ${board?.waits_for === "draw" ? drawButton() : nothing}`;
