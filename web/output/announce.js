// Tells screen readers what happened.

import { byId, findAll } from "../page/dom.js";

const KEPT = 12;

/** All that lies outside a modal dialog is inert, so each dialog has a live region of its own. */
const liveRegion = () => findAll("dialog:modal > .announcer").at(-1) ?? byId("announcer");

/** Each line is a new node, so that the same words twice are heard twice. @param {string} line */
export function announce(line) {
  const region = liveRegion();
  region.append(Object.assign(document.createElement("p"), { textContent: line }));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}

/** @param {ParentNode} [within] */
export function clearAnnouncements(within = document) {
  for (const region of findAll(".announcer", within)) region.replaceChildren();
}
