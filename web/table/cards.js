// Draws cards.

/** @import { Appearance } from "../door.d.ts" */
import { html, nothing, svg } from "lit-html";
import { animal } from "../page/icons.js";
import { ownFace, ownMark } from "./own-cards.js";
import { pips } from "./pips.js";

/** @typedef {Appearance["faces"]} Faces */

const COURTS = ["J", "Q", "K"];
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

/** In the corner, where two digits are squeezed to the width of one. @param {string} text @param {string} kind */
const index = (text, kind) =>
  svg`<text class=${kind} x="18" y="31" textLength=${text.length > 1 ? 29 : nothing} lengthAdjust="spacingAndGlyphs">${text}</text>`;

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
  ${index(sign, "corner")}
  <text class="sign-text" x="50" y=${count ? 80 : 96}>${count ? sign : sign + sign.toLowerCase()}</text>
  ${dots(count)}
</g>`;

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
  if (COURTS.includes(rank))
    return svg`<use class="court" href="#court-${rank}" x="10" y="34" width="80" height="100"></use>`;
  if (rank === "A")
    return svg`<use class="pip" href="#suit-${suit}" x="21" y="48" width="58" height="58"></use>`;
  return pips(Number(rank), suit);
}

/** @param {string} rank @param {string} suit */
const suitFace = (rank, suit) => svg`
  ${index(letters[rank] ?? rank, "")}
  <use class="index-suit" href="#suit-${suit}" x="35" y="12" width="15" height="15"></use>
  ${middle(rank, suit)}`;

/** @param {unknown} face */
const drawing = (face) => html`<svg viewBox="0 0 100 140" aria-hidden="true">${face}</svg>`;

const back = html`<span class="card back">${drawing(svg`<use href="#card-back"></use>`)}</span>`;

/** In a teacher's deck, the face that a card shows. @param {string} spelling @param {Faces} [faces] */
export function sideOf(spelling, faces = onTheTable) {
  const { sides, second } = faces[spelling.slice(0, -1)] ?? {};
  return sides?.[Number(second?.includes(spelling.slice(-1)))];
}

/** @param {string} spelling @param {Faces} faces */
function front(spelling, faces) {
  const rank = spelling.slice(0, -1);
  const { picture, sign, dots: count = 0 } = faces[rank] ?? {};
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
  const side = sideOf(spelling, faces);
  const { face, style } = side ? ownFace(side) : { face: front(spelling, faces), style: "" };
  const shape = side ? `own-card ${faces[spelling.slice(0, -1)].wide ? "wide" : ""}` : "";
  return html`<span
    class="card suit-${spelling.slice(-1)} ${shape}" .style=${style} lang=${side?.lang ?? nothing} translate="no" data-card=${held ? spelling : nothing} ?data-new=${isNew} ?data-whole=${whole}
  >${face}</span>`;
}

/**
 * A rank with no suit.
 * @param {string} rank @param {number} [side] That of a request. The rack prefers a picture.
 */
export function rankMark(rank, side) {
  const { picture, sign, sides } = onTheTable[rank] ?? {};
  if (sides && side !== undefined) return ownMark(sides[side], true);
  if (sides) return ownMark(sides.find((each) => each.emoji ?? each.photo) ?? sides[0], false);
  if (picture) return animal(picture);
  return html`<b class="mark" translate="no">${sign ?? letters[rank] ?? rank}</b>`;
}

/** What a request is about, large enough for dots and words. @param {{rank: string, side: number}} said */
export const largeCard = ({ rank, side }) =>
  card(rank + (side ? onTheTable[rank].second?.[0] : "C"));

/** @param {string} rank @param {number} side */
export function isAWord(rank, side) {
  const own = onTheTable[rank]?.sides?.[side];
  return Boolean(own && !own.emoji && !own.photo);
}

/** @param {number} count */
export const backs = (count) => Array.from({ length: count }, () => back);
