// The gestures that belong to no one control. Each control's own is in its template.

import { send } from "../door/send.js";
import { closeSheets, openSheetName } from "../forms/dialogs.js";
import { clearAnnouncements } from "../output/announce.js";
import { around } from "../page/dom.js";
import { current } from "../page/show.js";
import { markEarlyClick } from "../start/loading.js";

const CONTROL = "button, a, label, textarea, dialog";

const RUN = 700; // Milliseconds. Taps closer together than this are one run.
const SAME_SPOT = 24; // Pixels.

/** Where the pointer last went down, and whether the computers were playing then. */
let press = { target: /** @type {EventTarget | null} */ (null), hurrying: false };
/** Until when a further tap belongs to a run of taps that has hurried the computers. */
let runEnds = 0;
/** What the last single click was on. @type {HTMLElement | null} */
let clicked = null;
/** The last tap on a button that is no card. */
let tapped = { x: 0, y: 0, at: -RUN };

/** @param {PointerEvent} event */
function notePress({ target }) {
  press = { target, hurrying: Boolean(current().board?.can_hurry) };
}

/**
 * The second click of a double click is the same gesture, however fast the reply was. It must
 * not ask again, nor press what the first has brought under the pointer.
 * @param {MouseEvent} event
 */
function repeatsGesture(event) {
  const control = around(event, CONTROL);
  if (event.detail > 1)
    return control !== clicked || around(event, ".group, .result button, .again");
  clicked = control;
  return false;
}

/**
 * A slow second tap is no double click, but nor is it meant for the card that the first has laid
 * under the finger, as "Show my cards" or "Play again" does.
 * @param {MouseEvent} event
 */
function landsOnNewCard(event) {
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const isAgain = at - tapped.at < RUN && Math.hypot(x - tapped.x, y - tapped.y) < SAME_SPOT;
  if (around(event, "button:not(.group)")) tapped = { x, y, at };
  return isAgain && around(event, ".group");
}

/** Runs ahead of a control's own handler. @param {MouseEvent} event */
function screenClick(event) {
  const { target, hurrying } = press;
  press = { target, hurrying: false };
  const isTap = event.detail > 0; // A key or a script clicks with no count.
  const inRun = isTap && event.timeStamp < runEnds;
  if (inRun) runEnds = event.timeStamp + RUN;
  const group = around(event, ".group");
  // The turn may have come back between the press and the release, or the game ended under a run.
  const meantToHurry =
    (hurrying && group && group === around({ target }, ".group")) ||
    (inRun && around(event, ".result button"));
  const isStray = (isTap && landsOnNewCard(event)) || meantToHurry;
  if (repeatsGesture(event) || isStray || around(event, 'button[aria-disabled="true"]')) {
    event.preventDefault();
    event.stopPropagation();
  }
  const onControl = around(event, `:is(${CONTROL}):not([aria-disabled="true"])`);
  if (!onControl && (inRun || event.detail <= 1) && around(event, "main, .foot")) tapTable(event);
}

/** @param {MouseEvent} event */
function tapTable(event) {
  const { board } = current();
  if (board?.can_hurry) runEnds = event.timeStamp + RUN;
  if (board?.waits_for === "step") send({ type: "step" });
  else if (board?.can_hurry || board?.waits_for === "draw") send({ type: "hurry" });
}

/** A drag that begins inside the dialog, as in selecting text, also ends in a click on it. @param {MouseEvent} event */
function clickOnBackdrop({ target }) {
  if (target instanceof HTMLDialogElement && target === press.target) closeSheets();
}

/** By a button, by Escape, or by Python itself, which then has no need to be told. @param {Event} event */
function dialogClosed(event) {
  const { question, sheet } = current();
  const closed = around(event, "dialog:not([open])");
  if (closed) clearAnnouncements(closed);
  if (closed?.id === "question" && question) send({ type: "cancel" });
  if (around(event, ".sheet") && sheet && !openSheetName()) send({ type: "close" });
}

/** A finger held on the children's screen would bring up the browser's own menu. @param {Event} event */
function spareChild(event) {
  if (current().look.children && !around(event, "input, #grown_ups")) event.preventDefault();
}

export function listenToPointer() {
  document.addEventListener("pointerdown", notePress, true);
  document.addEventListener("click", screenClick, true);
  document.addEventListener("click", clickOnBackdrop);
  document.addEventListener("click", markEarlyClick);
  document.addEventListener("close", dialogClosed, true); // A dialog's events do not bubble.
  document.addEventListener("contextmenu", spareChild);
}
