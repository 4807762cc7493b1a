// Keeps the keyboard's place when the control that had it leaves the page.

import { find, findAll } from "./dom.js";

/** Call before drawing; call the result afterwards. */
export function keepFocus() {
  const before = document.activeElement;
  const groups = findAll(".group");
  const place = Math.max(0, groups.indexOf(/** @type {HTMLElement} */ (before)));
  const parked = before?.matches("[data-hand]");
  const inHand = parked || before?.matches(".group");
  const lead = find("[data-lead]");

  return () => {
    // In a frame, focus that the visitor has not put here is not ours to move.
    if (!before || before === document.body || !document.hasFocus() || find("dialog[open]")) return;
    const newLead = find("[data-lead]");
    const lost = document.activeElement !== before;
    if (!(lost || parked || (inHand && newLead && newLead !== lead))) return;
    const now = findAll(".group");
    const next = before.isConnected && !parked && !newLead ? before : null;
    const target = next ?? newLead ?? now[Math.min(place, now.length - 1)] ?? find("[data-hand]");
    /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll: true });
  };
}
