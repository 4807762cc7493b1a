// Fits the table to its space: the size of the cards, and how many small cards show.

import { find, findAll } from "../page/dom.js";

const [ASPECT, WIDE] = [1.4, 0.75];
const SQUATTEST_PICTURE = 68; // Pixels, with its caption.
const TARGET = 44; // The least size of anything that is tapped, in pixels.
const [WIDEST, WIDEST_FOR_A_CHILD, NARROWEST] = [150, 200, 36];
const ACROSS = 3.6; // So many cards fit side by side however few there are, to keep their size steady.
// Rather than be narrower than this, a row of ordinary cards tucks so much under the next.
const [COMFORTABLE, TUCK] = [58, 0.3];
// How much of each covered card shows, in card widths: its whole corner, or just an edge.
const [CORNER, EDGE] = [0.34, 0.16];
const [BETWEEN_SMALL_CARDS, OVERFLOW] = [1, 21]; // The second is the room that their count takes.

/** @typedef {{whole: number, covered: number}} Group Its cards. */

/** @param {number} card */
const gapFor = (card) => Math.max(4, Math.round(card * 0.11));

/** @typedef {{card: number, aspect: number, peek: number, tuck: number}} Spread */

/** @param {Group[]} groups @param {Spread} spread @param {number} width */
function heightNeeded(groups, { card, aspect, peek, tuck }, width) {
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
  const tall = Math.max(TARGET, Math.ceil(card * aspect));
  return tall + (rows - 1) * (tall * (1 - tuck) + gap);
}

/** @param {HTMLElement} group @returns {Group} */
function measure(group) {
  const whole = 1 + findAll("[data-whole]", group).length;
  return { whole, covered: findAll(".card", group).length - whole };
}

/** A card is never too narrow for its word. @param {HTMLElement} card */
const leastWidth = (card) => Number.parseFloat(card.style.getPropertyValue("--least")) || 0;

/** @param {HTMLElement} hand */
function fitHand(hand) {
  const groups = findAll(".group", hand).map(measure);
  hand.removeAttribute("data-crowded");
  const [width, height] = [hand.clientWidth - 1, hand.clientHeight];
  const [own, hasPips] = [findAll(".own-card", hand), document.body.dataset.cards === "classic"];
  const [isWide, narrowest] = [find(".wide", hand), Math.max(NARROWEST, ...own.map(leastWidth))];
  const steady = isWide ? WIDEST : Math.min(WIDEST, Math.floor(width / ACROSS));
  const overflows = (/** @type {Spread} */ spread) => heightNeeded(groups, spread, width) > height;
  /** @param {number} peek @param {number} tuck */
  function largest(peek, tuck) {
    const card = Math.max(narrowest, hand.closest(".childrens") ? WIDEST_FOR_A_CHILD : steady);
    const spread = { card, aspect: isWide ? WIDE : ASPECT, peek, tuck };
    while (spread.card > narrowest && overflows(spread)) spread.card -= 1;
    return spread;
  }
  let spread = largest(own.length ? EDGE : CORNER, 0);
  if (hasPips && spread.card < COMFORTABLE) spread = largest(CORNER, TUCK);
  if (spread.card < TARGET) spread = largest(EDGE, 0);
  // Since a word's card cannot get narrower, it gets lower, and in the end the hand scrolls.
  const lowest = (find(".emoji, .photo", hand) ? SQUATTEST_PICTURE : TARGET) / spread.card;
  while (own.length && overflows(spread) && spread.aspect - 0.02 > lowest) spread.aspect -= 0.02;
  const { card, aspect, peek, tuck } = spread;
  // Draw the sides in for as long as that adds no row, so that the rows come out even.
  const tall = heightNeeded(groups, spread, width);
  let inset = 0;
  while (inset < width / 4 && heightNeeded(groups, spread, width - 2 * inset - 10) <= tall) {
    inset += 4;
  }
  hand.toggleAttribute("data-tight", peek === EDGE);
  hand.style.setProperty("--inset", `${inset}px`);
  hand.style.setProperty("--card", `${card}px`);
  hand.style.setProperty("--tall", `${Math.floor(card * aspect)}px`);
  hand.toggleAttribute(
    "data-crowded",
    overflows(spread) && Boolean(own.length || hand.closest(".circle")),
  );
  hand.style.setProperty("--peek", `${peek}`);
  hand.style.setProperty("--tuck", `${Math.floor(card * ASPECT * tuck)}px`);
  hand.style.setProperty("--gap", `${gapFor(card)}px`);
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
  for (const hand of findAll(".hand")) fitHand(hand);
  fitSmallCards(findAll(".place .asked"));
}

addEventListener("resize", fitTable);
document.fonts.addEventListener("loadingdone", fitTable);
