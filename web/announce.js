// Tells screen readers what happened.

import { byId } from "./dom.js";

const KEPT = 12;

/**
 * Each line is a new node, so that the same words twice are heard twice.
 * @param {string[]} lines @param {boolean} afresh Earlier lines may tell of a hand now covered.
 */
export function announce(lines, afresh) {
  const region = byId("announcer");
  if (afresh) region.replaceChildren();
  for (const line of lines) {
    region.append(Object.assign(document.createElement("p"), { textContent: line }));
  }
  while (region.childElementCount > Math.max(KEPT, lines.length))
    region.firstElementChild?.remove();
}
