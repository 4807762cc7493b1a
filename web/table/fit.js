// Fits the table to its space: the size of the cards, and how many small cards show.

import { find, findAll } from "../page/dom.js";

const [ASPECT, WORD_ASPECT] = [1.4, 0.75];
const TARGET = 44; // The least size of anything that is tapped, in pixels.
const [WIDEST, WIDEST_FOR_A_CHILD, NARROWEST] = [150, 200, 36];
// How much of each covered card shows, in card widths: its whole corner, or just an edge.
const [CORNER, EDGE] = [0.34, 0.16];
const [BETWEEN_SMALL_CARDS, OVERFLOW] = [2, 18]; // The room that their count takes, in pixels.

/** @typedef {{whole: number, covered: number, aspect: number}} Group Its cards. */

/** @param {number} card */
const gapFor = (card) => Math.max(4, Math.round(card * 0.11));

/** @param {Group[]} groups @param {number} card @param {number} peek @param {number} width */
function heightNeeded(groups, card, peek, width) {
  const gap = gapFor(card);
  let [rows, used] = [1, -gap];
  for (const { whole, covered } of groups) {
    const needs = gap + Math.max(TARGET, Math.ceil(card * (whole + peek * covered)));
    if (used + needs > width) {
      rows += 1;
      used = -gap;
    }
    used += needs;
  }
  const tall = Math.max(TARGET, Math.ceil(card * (groups[0]?.aspect ?? ASPECT)));
  return rows * (tall + gap) - gap;
}

/** @param {HTMLElement} group @returns {Group} */
function measure(group) {
  const whole = 1 + findAll("[data-whole]", group).length;
  const aspect = find(".word", group) ? WORD_ASPECT : ASPECT;
  return { whole, covered: findAll(".card", group).length - whole, aspect };
}

/** @param {HTMLElement} hand */
function fitHand(hand) {
  const groups = findAll(".group", hand).map(measure);
  const [width, height] = [hand.clientWidth - 1, hand.clientHeight];
  const limit = hand.closest(".childrens") ? WIDEST_FOR_A_CHILD : WIDEST;
  const [open, tight] = [CORNER, EDGE].map((peek) => {
    let card = limit;
    while (card > NARROWEST && heightNeeded(groups, card, peek, width) > height) card -= 2;
    return card;
  });
  const hasCorners = !find(".word", hand);
  const [card, peek] = open >= TARGET && hasCorners ? [open, CORNER] : [tight, EDGE];
  // Draw the sides in for as long as that adds no row, so that the rows come out even.
  const tall = heightNeeded(groups, card, peek, width);
  let inset = 0;
  while (inset < width / 4 && heightNeeded(groups, card, peek, width - 2 * inset - 10) <= tall) {
    inset += 4;
  }
  hand.toggleAttribute("data-tight", peek === EDGE);
  hand.style.setProperty("--inset", `${inset}px`);
  hand.style.setProperty("--card", `${card}px`);
  hand.style.setProperty("--peek", `${peek}`);
  hand.style.setProperty("--gap", `${gapFor(card)}px`);
}

/** A run too long for its seat shows its newest, and how many more there are. @param {HTMLElement[]} runs */
function fitSmallCards(runs) {
  for (const card of findAll(".asked .tile")) card.hidden = false;
  // All are measured before any is changed, or each would lay the page out again.
  const surplus = runs.map((run) => {
    const widths = findAll(".tile", run).map((card) => card.offsetWidth + BETWEEN_SMALL_CARDS);
    const total = (/** @type {number} */ from) => widths.slice(from).reduce((a, b) => a + b);
    const room = /** @type {HTMLElement} */ (run.parentElement).clientWidth;
    let left = 0;
    while (left < widths.length - 1 && total(left) + (left && OVERFLOW) > room) left += 1;
    return left;
  });
  runs.forEach((run, number) => {
    for (const card of findAll(".tile", run).slice(0, surplus[number])) card.hidden = true;
    find(".overflow", run)?.replaceChildren(surplus[number] ? `+${surplus[number]}` : "");
  });
}

export function fitTable() {
  for (const hand of findAll(".hand")) fitHand(hand);
  fitSmallCards(findAll(".place .asked"));
}

addEventListener("resize", fitTable);
document.fonts.addEventListener("loadingdone", fitTable);
