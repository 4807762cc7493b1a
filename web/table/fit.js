// Fits the table to its space: the size of the cards, the room for the recap, and long labels.

import { find, findAll } from "../page/dom.js";

const [ASPECT, WORD_ASPECT] = [1.4, 0.75];
const TARGET = 44; // The least size of anything that is tapped, in pixels.
const [WIDEST, WIDEST_FOR_A_CHILD, NARROWEST] = [140, 200, 32];
// How much of each covered card shows, in card widths: its whole corner, or just an edge.
const [CORNER, EDGE] = [0.34, 0.16];
const LEAST_SCALE = 0.7; // Of a label's type. What is longer still wraps, or ends in an ellipsis.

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
  const groups = findAll(".group, .gap", hand).map(measure);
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

/** It covers more of the table only as it must. If it still scrolls, it opens on the newest line. */
function fitRecap() {
  const list = find("[data-recap]");
  if (!list?.parentElement) return;
  const read = list.dataset.lines === `${list.childElementCount}` ? list.scrollLeft : null;
  for (const size of ["usual", "wide", "tall"]) {
    list.parentElement.dataset.size = size;
    if (list.scrollWidth <= list.clientWidth) break;
  }
  list.dataset.lines = `${list.childElementCount}`;
  list.scrollLeft = read ?? list.scrollWidth;
}

/** Smaller type keeps a label's words whole, at a line height that does not move the table. */
function fitLabels() {
  const labels = findAll("[data-fitted]");
  for (const label of labels) label.removeAttribute("style");
  for (const label of labels.filter((each) => each.scrollWidth > each.clientWidth)) {
    const { fontSize, lineHeight } = getComputedStyle(label);
    const scale = Math.max(LEAST_SCALE, (label.clientWidth - 2) / label.scrollWidth);
    const smaller = `calc(${fontSize} * ${scale})`;
    Object.assign(label.style, { fontSize: smaller, lineHeight, overflowWrap: "anywhere" });
  }
}

export function fitTable() {
  for (const hand of findAll(".hand")) fitHand(hand);
  fitRecap();
  fitLabels();
}

addEventListener("resize", fitTable);
