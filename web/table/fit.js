// Fits the table to its space: the size of the cards, and how many small cards show.

import { find, findAll } from "../page/dom.js";

const [ASPECT, WIDE] = [1.4, 0.75];
const TARGET = 44; // The least size of anything that is tapped, in pixels.
const [WIDEST, WIDEST_FOR_A_CHILD, NARROWEST] = [150, 200, 36];
const SLACK = 6; // By which cards may stick out of a hand, in pixels.
const ACROSS = 3.6; // So many cards fit side by side however few there are, to keep their size steady.
// Rather than be narrower than this, a row of ordinary cards tucks so much under the next.
const [COMFORTABLE, TUCK] = [58, 0.3];
// How much of each covered card shows, in card widths: its whole corner, or just an edge.
const [CORNER, EDGE] = [0.34, 0.16];
const [BETWEEN_SMALL_CARDS, OVERFLOW] = [1, 21]; // The second is the room that their count takes.

/** @typedef {{whole: number[], covered: number}} Group The least width of each card in full view, and how many are not. */

/** @param {number} card */
const gapFor = (card) => Math.max(4, Math.round(card * 0.11));

/** @typedef {{card: number, aspect: number, peek: number, tuck: number}} Spread */

/** @param {Group[]} groups @param {Spread} spread @param {number} width */
function heightNeeded(groups, { card, aspect, peek, tuck }, width) {
  const gap = gapFor(card);
  let [rows, used] = [1, -gap];
  for (const { whole, covered } of groups) {
    const across = whole.reduce((sum, least) => sum + Math.max(card, least), card * peek * covered);
    const needs = gap + Math.max(TARGET, Math.ceil(across));
    if (used + needs > width) {
      rows += 1;
      used = -gap;
    }
    used += needs;
  }
  const tall = Math.max(TARGET, Math.ceil(card * aspect));
  return tall + (rows - 1) * (tall * (1 - tuck) + gap);
}

/** A teacher's card is never too narrow for its word. @param {HTMLElement} card */
function leastWidth(card) {
  const isBare = card.matches("[data-crowded] :has(> .emoji, > .photo[src])");
  return isBare ? 0 : Number.parseFloat(card.style.getPropertyValue("--least")) || 0;
}

/** @param {HTMLElement} group @returns {Group} */
function measure(group) {
  const inFullView = findAll(".card:is([data-whole], :not(:has(+ .card)))", group);
  const whole = inFullView.map(leastWidth);
  return { whole, covered: findAll(".card", group).length - whole.length };
}

/** Gives the width of its cards. @param {HTMLElement} hand @param {number} forAChild The widest. */
function fitHand(hand, forAChild) {
  const groups = findAll(".group", hand).map(measure);
  const [width, height] = [hand.clientWidth - 1, hand.clientHeight];
  const [isOwn, isWide] = [find(".own-card", hand), find(".wide", hand)];
  const steady = isWide ? WIDEST : Math.min(WIDEST, Math.floor(width / ACROSS));
  const narrowest = isWide ? Math.floor(TARGET / WIDE) : NARROWEST;
  const overflows = (/** @type {Spread} */ spread) => heightNeeded(groups, spread, width) > height;
  /** @param {number} peek @param {number} tuck */
  function largest(peek, tuck) {
    const card = hand.closest(".childrens") ? forAChild : steady;
    const spread = { card, aspect: isWide ? WIDE : ASPECT, peek, tuck };
    while (spread.card > narrowest && overflows(spread)) spread.card -= 1;
    return spread;
  }
  let spread = largest(isOwn ? EDGE / 2 : CORNER, 0);
  const hasPips = document.body.dataset.cards === "classic";
  if (hasPips && spread.card < COMFORTABLE) spread = largest(CORNER, TUCK);
  if (!isOwn && spread.card < TARGET) spread = largest(EDGE, 0);
  const { card, peek, tuck } = spread;
  // Draw the sides in for as long as that adds no row, so that the rows come out even.
  const tall = heightNeeded(groups, spread, width);
  let inset = 0;
  while (inset < width / 4 && heightNeeded(groups, spread, width - 2 * inset - 10) <= tall) {
    inset += 4;
  }
  hand.toggleAttribute("data-tight", peek <= EDGE);
  hand.style.setProperty("--inset", `${inset}px`);
  hand.style.setProperty("--card", `${card}px`);
  hand.style.setProperty("--peek", `${peek}`);
  hand.style.setProperty("--tuck", `${Math.floor(card * ASPECT * tuck)}px`);
  hand.style.setProperty("--gap", `${gapFor(card)}px`);
  return card;
}

/** By its cards alone, since the finger may reach below them. @param {HTMLElement} hand */
function spills(hand) {
  const groups = findAll(".group", hand);
  const top = Math.min(...groups.map((each) => each.offsetTop));
  const bottom = Math.max(...groups.map((each) => each.offsetTop + each.offsetHeight));
  return bottom - top > hand.clientHeight + SLACK;
}

/**
 * Words do not shrink past reading. Where they leave no room, pictures do without their captions,
 * and in the end the hand scrolls.
 * @param {HTMLElement} hand @param {number} forAChild
 */
function fitAnyHand(hand, forAChild) {
  hand.removeAttribute("data-crowded");
  let card = fitHand(hand, forAChild);
  if (!(find(".own-card", hand) || hand.closest(".circle")) || !spills(hand)) return card;
  hand.dataset.crowded = "bare";
  card = fitHand(hand, forAChild);
  if (spills(hand)) hand.dataset.crowded = "scrolls";
  return card;
}

/** A long word's card may have been squeezed, and its word hyphenated. @param {HTMLElement} card */
function widthWanted(card) {
  const word = find(".worded", card);
  const lines = word
    ? Math.round(word.offsetHeight / Number.parseFloat(getComputedStyle(word).lineHeight))
    : 1;
  return card.offsetWidth * lines + BETWEEN_SMALL_CARDS;
}

/** A run too long for its seat shows its newest, and how many more there are. @param {HTMLElement[]} runs */
function fitSmallCards(runs) {
  for (const card of findAll(".asked .tile")) card.hidden = false;
  // All are measured before any is changed, or each would lay the page out again.
  const surplus = runs.map((run) => {
    const widths = findAll(".tile", run).map(widthWanted);
    const total = (/** @type {number} */ from) => widths.slice(from).reduce((a, b) => a + b);
    const room = /** @type {HTMLElement} */ (run.parentElement).clientWidth;
    let left = 0;
    while (left < widths.length - 1 && total(left) + (left && OVERFLOW) > room) left += 1;
    return left;
  });
  runs.forEach((run, number) => {
    const hidden = findAll(".tile", run).slice(0, surplus[number]);
    for (const card of hidden) card.hidden = true;
    const more = find(".overflow", run);
    more?.replaceChildren(hidden.length ? `+${hidden.length}` : "");
    more?.classList.toggle(
      "of-you",
      hidden.some((card) => card.matches(".of-you")),
    );
  });
}

export function fitTable() {
  const hands = findAll(".hand");
  const narrowest = Math.min(...hands.map((hand) => fitAnyHand(hand, WIDEST_FOR_A_CHILD)));
  // In a group, everyone's cards are of one size.
  if (hands.length > 1)
    for (const hand of hands) fitAnyHand(hand, Math.max(narrowest, COMFORTABLE));
  fitSmallCards(findAll(".place .asked"));
}

addEventListener("resize", fitTable);
document.fonts.addEventListener("loadingdone", fitTable);
