// Lays out a number card's pips as a real deck does, below its large index.

import { svg } from "lit-html";

const SIZE = 20;
const [LEFT, CENTRE, RIGHT] = [30, 50, 70];
const [TOP, BOTTOM] = [51, 123];

/**
 * By count: how many pips each side column has, and how far down, in sixths, the rest lie.
 * @type {Record<number, [number, number[]]>}
 */
const PATTERNS = {
  2: [0, [0, 6]],
  3: [0, [0, 3, 6]],
  4: [2, []],
  5: [2, [3]],
  6: [3, []],
  7: [3, [1.5]],
  8: [3, [1.5, 4.5]],
  9: [4, [3]],
  10: [4, [1, 5]],
};

/** Those in the lower half are upside down. @param {string} suit @param {number} x @param {number} sixths */
function pip(suit, x, sixths) {
  const y = TOP + ((BOTTOM - TOP) * sixths) / 6;
  const placed = `translate(${x} ${y}) rotate(${sixths > 3 ? 180 : 0})`;
  return svg`<use class="pip" href="#suit-${suit}" x=${-SIZE / 2} y=${-SIZE / 2} width=${SIZE} height=${SIZE} transform=${placed}></use>`;
}

/** @param {number} count @param {string} suit */
export function pips(count, suit) {
  const [rows, centred] = PATTERNS[count];
  const sides = Array.from({ length: rows }, (_, row) => (6 * row) / (rows - 1));
  return [
    ...sides.flatMap((down) => [pip(suit, LEFT, down), pip(suit, RIGHT, down)]),
    ...centred.map((down) => pip(suit, CENTRE, down)),
  ];
}
