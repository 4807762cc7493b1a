// Draws cards.

/** @import { Bubble, Appearance } from "../door.d.ts" */
import { html, nothing, svg } from "lit-html";
import { wordSizes } from "./word-size.js";

/** @typedef {Appearance["faces"]} Faces */

const COURTS = ["J", "Q", "K"];
const SUITS = "CDHS";
const INKS = 5;
/** @type {Faces} */
let onTheTable = {};
/** @type {Appearance["letters"]} */
let letters = {};

/** For every card drawn from now on, unless it is given faces of its own. @param {Appearance} look */
export function useDeck(look) {
  onTheTable = look.faces;
  letters = look.letters;
}

// The small one in the corner is what shows when another card lies on top.
/** @param {string} name */
const pictureFace = (name) => svg`
  <use class="corner" href="#picture-${name}" x="4" y="6" width="27" height="27"></use>
  <use class="subject" href="#picture-${name}" x="8" y="42" width="84" height="84"></use>`;

/** @param {string} sign */
const ink = (sign) => `ink-${sign.charCodeAt(sign.length - 1) % INKS}`;

/** In rows of five, which a child learns to take in at a glance. @param {number} count */
const dots = (count) =>
  Array.from({ length: count }, (_, place) => {
    const [x, y] = [16 + (place % 5) * 17, 94 + Math.floor(place / 5) * 17];
    return svg`<circle cx=${x + (count < 5 ? (5 - count) * 8.5 : 0)} cy=${y} r="7"></circle>`;
  });

/** @param {string} sign @param {number} count Of dots. A letter has none, and shows both cases. */
const signFace = (sign, count) => svg`<g class=${ink(sign)}>
  <text class="corner" x="18" y="25">${sign}</text>
  <text class="sign-text" x="50" y=${count ? 76 : 92}>${count ? sign : sign + sign.toLowerCase()}</text>
  ${dots(count)}
</g>`;

/** @param {string} rank @param {string} suit */
const suitFace = (rank, suit) => svg`
  <text x="19" y="35" textLength=${rank === "10" ? 31 : nothing} lengthAdjust="spacingAndGlyphs">${letters[rank] ?? rank}</text>
  <use href="#suit-${suit}" x="8" y="42" width="22" height="22"></use>
  ${
    COURTS.includes(rank)
      ? svg`<use href="#court-${rank}" x="24" y="42" width="74" height="92"></use>`
      : svg`<use href="#suit-${suit}" x="33" y="72" width="58" height="58"></use>`
  }`;

/** @param {unknown} face */
const drawing = (face) => html`<svg viewBox="0 0 100 140" aria-hidden="true">${face}</svg>`;

// The sizes go in by the style property, since the page's policy forbids the attribute.
/** @param {string} word */
const wordFace = (word) =>
  html`<span class="word" aria-hidden="true"><bdi .style=${wordSizes(word)}>${word}</bdi></span>`;

const back = html`<span class="card back">${drawing(svg`<use href="#card-back"></use>`)}</span>`;

/** In a teacher's deck, the word that a card shows. @param {string} spelling @param {Faces} [faces] */
export function wordOn(spelling, faces = onTheTable) {
  const words = faces[spelling.slice(0, -1)]?.words;
  return words?.[SUITS.indexOf(spelling.slice(-1))] ?? words?.[0];
}

/** @param {string} spelling @param {Faces} faces */
function front(spelling, faces) {
  const [rank, word] = [spelling.slice(0, -1), wordOn(spelling, faces)];
  const { picture, sign, dots: count = 0 } = faces[rank] ?? {};
  if (word) return wordFace(word);
  if (picture) return drawing(pictureFace(picture));
  return drawing(sign ? signFace(sign, count) : suitFace(rank, spelling.slice(-1)));
}

/**
 * @param {string | null} spelling Such as "10H", or null for a card face down.
 * @param {{held?: boolean, isNew?: boolean, whole?: boolean, faces?: Faces}} [marks] The first
 *   three are for a card in a hand, where one that is whole has no other lying on it.
 */
export function card(spelling, marks = {}) {
  if (!spelling) return back;
  const { held = false, isNew = false, whole = false, faces = onTheTable } = marks;
  return html`<span
    class="card suit-${spelling.slice(-1)}" translate="no" data-card=${held ? spelling : nothing} ?data-new=${isNew} ?data-whole=${whole}
  >${front(spelling, faces)}</span>`;
}

/** A rank with no suit, as on a book or in a request. @param {string} rank */
export function rankCard(rank) {
  const { picture, sign, words } = onTheTable[rank] ?? {};
  const face = picture
    ? svg`<use href="#picture-${picture}" x="4" y="24" width="92" height="92"></use>`
    : svg`<text class=${sign ? ink(sign) : nothing} x="50" y="96">${sign ?? letters[rank] ?? rank}</text>`;
  return html`<span class="card rank" translate="no">${words ? wordFace(words[0]) : drawing(face)}</span>`;
}

/** What a bubble is about, large enough for dots and words. @param {Bubble} said */
export function largeCard({ rank, card: spelling }) {
  const { sign, words } = onTheTable[rank] ?? {};
  return sign || words ? card(spelling ?? rank + SUITS[0]) : rankCard(rank);
}

/** @param {string} rank */
export const isAWord = (rank) => Boolean(onTheTable[rank]?.words);

/** A rank in a line of small things, where a word needs more width than a card has. @param {string} rank */
export function rankTile(rank) {
  const word = onTheTable[rank]?.words?.[0];
  return word
    ? html`<bdi class="word-tile" translate="no" title=${word}>${word}</bdi>`
    : rankCard(rank);
}

/** @param {number} count */
export const backs = (count) => Array.from({ length: count }, () => back);
