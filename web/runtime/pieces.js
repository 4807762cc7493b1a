// The runtime follows the shell in the page, as base64 pieces. This reads them as they arrive.

import { whenWhole } from "../start/parser.js";

/** @typedef {{part: string, last: boolean, text: string}} Piece */
/** @typedef {{script: Blob, pieces: Piece[]}} Runtime */

export class CutShort extends Error {}

const arrived = document.getElementsByTagName("script");

/** Plain text, so that the worker can start with no wait for unpacking. @param {string} cutShort */
export async function workerScript(cutShort) {
  const element = await whenWhole(() => document.getElementById("worker"));
  if (!element) throw new CutShort(cutShort);
  return new Blob([JSON.parse(element.textContent ?? "")], { type: "text/javascript" });
}

/**
 * @param {number} total How many pieces the build wrote.
 * @param {string} cutShort What to say if some never come.
 * @returns {AsyncGenerator<Piece>}
 */
export async function* pieces(total, cutShort) {
  for (let count = 0; count < total; count++) {
    const element = await whenWhole(() => [...arrived].filter((each) => each.dataset.part)[count]);
    if (!element) throw new CutShort(cutShort);
    const { part = "", left } = element.dataset;
    yield { part, last: left === "0", text: element.text };
  }
}
