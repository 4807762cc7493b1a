// Tells screen readers what happened.

import { byId } from "./dom.js";

const KEPT = 12;

/** Each line is a new node, so that the same words twice are heard twice. @param {string[]} lines */
export function announce(lines) {
  const region = byId("announcer");
  for (const line of lines) {
    region.append(Object.assign(document.createElement("p"), { textContent: line }));
  }
  while (region.childElementCount > Math.max(KEPT, lines.length))
    region.firstElementChild?.remove();
}
