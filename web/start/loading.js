// While Python is on its way: how much has come, and which taps wait for it.

import { announce } from "../output/announce.js";
import { around, byId, find, findAll } from "../page/dom.js";
import { labels } from "../page/labels.js";
import { fillText } from "../page/placeholders.js";

const PATIENCE = 5; // Seconds in which the page does not grow.

let arrived = 0;

function draw() {
  const bar = find("progress");
  if (bar instanceof HTMLProgressElement) bar.value = arrived;
  const [arriving, starting] = find("[data-taken]")
    ? [labels.tap_waits_share, labels.tap_waits]
    : [labels.loading_share, labels.starting];
  const text = arrived < 1 ? fillText(arriving, { percent: Math.floor(arrived * 100) }) : starting;
  find("[data-loading]")?.replaceChildren(text);
}

/** @param {number} share How much of the runtime has arrived. */
export function showProgress(share) {
  arrived = share;
  draw();
}

/** Chromium gives a page no sign that its download has broken off, so this looks for itself. */
export function watchDownload() {
  const { body } = document;
  let [size, quiet] = ["", 0];
  const timer = setInterval(() => {
    const now = `${body.childNodes.length} ${body.lastChild?.textContent?.length}`;
    const isDone = document.readyState !== "loading";
    quiet = now === size && !isDone ? quiet + 1 : 0;
    size = now;
    body.toggleAttribute("data-stalled", quiet >= PATIENCE);
    if (quiet === PATIENCE && !find("#app:empty")) announce(labels.stalled);
    if (isDone) clearInterval(timer);
  }, 1000);
}

/** The page has ended before the visitor's language, which only its plain message speaks. */
export const giveUp = () => byId("overdue").toggleAttribute("data-now", true);

/** @param {HTMLElement} button */
export function markTaken(button) {
  button.toggleAttribute("data-taken", true);
  announce(labels.tap_waits);
  draw();
}

/** @param {string} [kind] A selector. */
export function unmarkTaken(kind = "") {
  for (const button of findAll(`${kind}[data-taken]`)) button.toggleAttribute("data-taken", false);
}

/** A button that opens a sheet needs no mark, as that opens at once. @param {Event} event */
export function markEarlyClick(event) {
  const button = around(event, "button[data-action]:not([data-sheet], dialog *, #rules *)");
  if (button && document.body.dataset.state === "loading") markTaken(button);
}
