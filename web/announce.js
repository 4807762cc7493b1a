// Tells screen readers what happened.

import { byId } from "./dom.js";

const KEPT = 12;

/** Each line is a new node, so that the same words twice are heard twice. @param {string} line */
export function announce(line) {
  const region = byId("announcer");
  region.append(Object.assign(document.createElement("p"), { textContent: line }));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}

export const clearAnnouncements = () => byId("announcer").replaceChildren();
