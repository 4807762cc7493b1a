// Chooses the largest cards at which the whole hand fits its space, and the room for the recap.

import { find, findAll } from "./dom.js";

const ASPECT = 1.4;
const TARGET = 44; // The least size of anything that is tapped, in pixels.
const [WIDEST, NARROWEST] = [140, 32];
// How much of each covered card shows, in card widths: its whole corner, or just an edge.
const [CORNER, EDGE] = [0.34, 0.16];

/** @param {number} card */
const gapFor = (card) => Math.max(4, Math.round(card * 0.11));

/** @param {number[]} groups @param {number} card @param {number} peek @param {number} width */
function heightNeeded(groups, card, peek, width) {
  const gap = gapFor(card);
  let [rows, used] = [1, -gap];
  for (const count of groups) {
    const needs = gap + Math.max(TARGET, Math.ceil(card * (1 + peek * (count - 1))));
    if (used + needs > width) {
      rows += 1;
      used = -gap;
    }
    used += needs;
  }
  return rows * (Math.ceil(card * ASPECT) + gap) - gap;
}

/** @param {number[]} groups @param {number} peek @param {number} width @param {number} height */
function widest(groups, peek, width, height) {
  let card = WIDEST;
  while (card > NARROWEST && heightNeeded(groups, card, peek, width) > height) card -= 2;
  return card;
}

export function fitHand() {
  const hand = find("[data-hand]");
  if (!hand) return;
  const groups = findAll(".group, .gap", hand).map((group) => findAll(".card", group).length);
  const [width, height] = [hand.clientWidth - 1, hand.clientHeight];
  const [open, tight] = [CORNER, EDGE].map((peek) => widest(groups, peek, width, height));
  const [card, peek] = open >= TARGET || open === WIDEST ? [open, CORNER] : [tight, EDGE];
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
export function fitRecap() {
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

addEventListener("resize", fitHand);
addEventListener("resize", fitRecap);
