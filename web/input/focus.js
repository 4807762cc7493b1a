// Keeps the keyboard's place when the control that had it leaves the page.

import { framed } from "../features/embed/host.js";
import { find, findAll } from "../page/dom.js";

let place = 0; // In the hand. It is kept while the focus is away on a button such as Draw.

/** None is a text box, which would bring up a tablet's keyboard. @param {Element} control */
function controlsAfter(control) {
  const all = findAll("dialog[open] .body :is(button, select, input:checked)");
  return all.slice(all.indexOf(/** @type {HTMLElement} */ (control)) + 1);
}

/** Call before drawing; call the result afterwards. */
export function keepFocus() {
  const before = document.activeElement;
  const inHand = findAll("button.group").indexOf(/** @type {HTMLElement} */ (before));
  if (inHand >= 0) place = inHand;
  const parked = before?.matches("[data-hand]");
  const givesWay = before?.matches(".group, .seat, [data-action=resume], dialog *"); // To a new lead button.
  const lead = find("[data-lead]");
  const nextControls = before?.matches("dialog .body button") ? controlsAfter(before) : [];

  return () => {
    // In a frame, focus that the visitor has not put here is not ours to move.
    if (!document.hasFocus()) return;
    const newLead = find("[data-lead]");
    if (!before || before === document.body) {
      if (!framed && newLead !== lead) newLead?.focus({ preventScroll: true });
      return;
    }
    const now = document.activeElement;
    const lost = !now || now === document.body || !now.getClientRects().length;
    const sheet =
      nextControls.find((each) => each.getClientRects().length) ?? find("dialog[open] .body");
    const mustMove = lost || parked || (givesWay && newLead !== lead);
    if (!(find("dialog[open]") ? lost : mustMove)) return;
    const groups = findAll("button.group");
    const group = groups[Math.min(place, groups.length - 1)];
    (sheet ?? newLead ?? group ?? find("[data-hand]"))?.focus({ preventScroll: true });
  };
}
