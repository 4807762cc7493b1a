// The gestures that belong to no one control. Each control's own is in its template.

import { closeSheets, openSheetName } from "./dialogs.js";
import { around } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { send } from "./send.js";
import { current } from "./show.js";

/** Runs ahead of a button's own handler. @param {MouseEvent} event */
function ignoreUnwantedClick(event) {
  // The second click of a double click is the same gesture, however fast the reply was.
  const doubled = event.detail > 1 && around(event, ".group, .result button");
  if (doubled || around(event, 'button[aria-disabled="true"]')) event.stopPropagation();
}

/** @param {MouseEvent} event */
function clickOutsideControls(event) {
  if (around(event, "button")) return;
  if (event.target instanceof HTMLDialogElement) closeSheets();
  else if (around(event, ".table") && current().board?.waits_for === "step") send({ type: "step" });
}

/** By a button, by Escape, or by Python itself, which then has no need to be told. @param {Event} event */
function dialogClosed(event) {
  const { question, sheet } = current();
  if (around(event, "#question:not([open])") && question) send({ type: "cancel" });
  if (around(event, ".sheet") && sheet && !openSheetName()) send({ type: "close" });
}

export function listen() {
  document.addEventListener("click", ignoreUnwantedClick, true);
  document.addEventListener("click", clickOutsideControls);
  document.addEventListener("close", dialogClosed, true); // A dialog's events do not bubble.
  listenToKeys();
}
