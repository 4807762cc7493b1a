// Draws the arrow from a request's bubble to the seat that it asks. Only the layout knows where.

import { find } from "../page/dom.js";

// In pixels.
const GAP = 4; // Between the arrow and what it joins.
const DIP = 24;

/** @typedef {{x: number, y: number, across: number, down: number}} Box A centre, and its reach. */

/** A seat's bubble, or else the point where one would touch it. @param {HTMLElement} spot @param {DOMRect} origin */
function boxAt(spot, origin) {
  const { left, top, width, height } = (spot.firstElementChild ?? spot).getBoundingClientRect();
  const [x, y] = [left + width / 2 - origin.left, top + height / 2 - origin.top];
  return { x, y, across: width / 2 + GAP, down: height / 2 + GAP };
}

/** Between two seats of one row, it dips below both bubbles. @param {Box} a @param {Box} b */
function curve(a, b) {
  const [start, end] = [a.y + a.down, b.y + b.down];
  const floor = Math.max(start, end) + DIP;
  return `M${a.x} ${start}C${a.x} ${floor} ${b.x} ${floor} ${b.x} ${end}`;
}

/** From edge to edge, or nothing where the two touch. @param {Box} a @param {Box} b */
function straight(a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  /** The share of the way that lies inside a box. @param {Box} box */
  const inside = (box) => Math.min(box.across / Math.abs(dx), box.down / Math.abs(dy));
  const [from, to] = [inside(a), 1 - inside(b)];
  return from < to
    ? `M${a.x + dx * from} ${a.y + dy * from}L${a.x + dx * to} ${a.y + dy * to}`
    : "";
}

export function drawPointerLine() {
  const [line, asker, asked] = [find(".pointer-line"), find(".spot.asker"), find(".spot.asked")];
  if (!line || !asker || !asked) return;
  const origin = line.getBoundingClientRect();
  const shape = asker.parentElement === asked.parentElement ? curve : straight;
  const way = shape(boxAt(asker, origin), boxAt(asked, origin));
  for (const path of line.querySelectorAll(":scope > path")) path.setAttribute("d", way);
}

addEventListener("resize", drawPointerLine);
