// Touches that a person means as a tap, and that a browser would not turn into a click.

import { around } from "../page/dom.js";

// In pixels and milliseconds. Within the first pair a lone finger is left to the browser.
const [STILL, BRIEF] = [6, 400];
const [FARTHEST, LONGEST] = [48, 1500];

/** @type {Map<number, {button: HTMLElement | null, x: number, y: number, at: number, far: number}>} */
const fingers = new Map();
let crowded = false; // More than one finger has been down since the screen was last clear.

/** @param {TouchEvent} event */
function begin(event) {
  crowded = event.touches.length > 1;
  for (const { identifier, target, clientX: x, clientY: y } of event.changedTouches) {
    const button = around({ target }, ".table button");
    fingers.set(identifier, { button, x, y, at: event.timeStamp, far: 0 });
  }
}

/** @param {TouchEvent} event */
function move(event) {
  for (const { identifier, clientX, clientY } of event.changedTouches) {
    const finger = fingers.get(identifier);
    if (!finger) continue;
    finger.far = Math.max(finger.far, Math.hypot(clientX - finger.x, clientY - finger.y));
    if (finger.far > FARTHEST) fingers.clear(); // A swipe, or a pinch, in which no finger taps.
  }
}

/** @param {TouchEvent} event */
function end(event) {
  move(event);
  for (const { identifier } of event.changedTouches) {
    const finger = fingers.get(identifier);
    fingers.delete(identifier);
    if (!finger?.button || event.type === "touchcancel") continue;
    const lasted = event.timeStamp - finger.at;
    if (!crowded && finger.far <= STILL && lasted <= BRIEF) continue;
    if (event.cancelable) event.preventDefault(); // Otherwise it was a flick, and brings no click.
    const tap = {
      bubbles: true,
      cancelable: true,
      detail: 1,
      clientX: finger.x,
      clientY: finger.y,
    };
    if (lasted <= LONGEST) finger.button.dispatchEvent(new MouseEvent("click", tap));
  }
}

export function listenToTouches() {
  document.addEventListener("touchstart", begin, { passive: true });
  document.addEventListener("touchmove", move, { passive: true });
  document.addEventListener("touchend", end);
  document.addEventListener("touchcancel", end);
}
