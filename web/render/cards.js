// Draws cards.

import { html, nothing, svg } from "lit-html";

const COURTS = ["J", "Q", "K"];
/** @type {Record<string, string>} */
let pictures = {};

/** For every card drawn from now on. @param {import("../door.d.ts").Look} look */
export function useDeck(look) {
  pictures = look.pictures;
}

// The small one in the corner is what shows when another card lies on top.
/** @param {string} name */
const pictureFace = (name) => svg`
  <use href="#picture-${name}" x="4" y="6" width="27" height="27"></use>
  <use href="#picture-${name}" x="8" y="42" width="84" height="84"></use>`;

/** @param {string} rank @param {string} suit */
const suitFace = (rank, suit) => svg`
  <text x="19" y="35" textLength=${rank === "10" ? 31 : nothing} lengthAdjust="spacingAndGlyphs">${rank}</text>
  <use href="#suit-${suit}" x="8" y="42" width="22" height="22"></use>
  ${
    COURTS.includes(rank)
      ? svg`<use href="#court-${rank}" x="24" y="42" width="74" height="92"></use>`
      : svg`<use href="#suit-${suit}" x="33" y="72" width="58" height="58"></use>`
  }`;

const back = html`<span class="card back"><svg viewBox="0 0 100 140" aria-hidden="true"><use href="#card-back"></use></svg></span>`;

/**
 * @param {string | null} spelling Such as "10H", or null for a card face down.
 * @param {{held?: boolean, isNew?: boolean}} [marks] For a card in the visitor's hand.
 */
export function card(spelling, { held = false, isNew = false } = {}) {
  if (!spelling) return back;
  const [rank, suit] = [spelling.slice(0, -1), spelling.slice(-1)];
  return html`<span class="card suit-${suit}" data-card=${held ? spelling : nothing} ?data-new=${isNew}>
    <svg viewBox="0 0 100 140" aria-hidden="true">${pictures[rank] ? pictureFace(pictures[rank]) : suitFace(rank, suit)}</svg>
  </span>`;
}

/** A rank with no suit, as on a book or in a request. @param {string} rank */
export const rankCard = (rank) => html`<span class="card rank">
  <svg viewBox="0 0 100 140" aria-hidden="true">${
    pictures[rank]
      ? svg`<use href="#picture-${pictures[rank]}" x="4" y="24" width="92" height="92"></use>`
      : svg`<text x="50" y="96">${rank}</text>`
  }</svg>
</span>`;

/** @param {number} count */
export const backs = (count) => Array.from({ length: count }, () => back);
