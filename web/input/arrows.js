// The arrow keys: along the hand and the seats, and never through to a host page.

import { framed } from "../features/embed/host.js";
import { around, find, findAll } from "../page/dom.js";

/** The way that each key scrolls: across, and down. @type {Record<string, [number, number]>} */
const SCROLLS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -1],
  PageDown: [0, 1],
  Home: [0, -1],
  End: [0, 1],
  " ": [0, 1],
};

/** @param {KeyboardEvent} event */
export function followArrow(event) {
  if (around(event, ".notices")) return; // There they scroll.
  const here = around(event, ".group, button.seat, .go-fish");
  const [hand, seats] = [findAll("button.group"), findAll("button.seat")];
  const row = here?.matches(".seat") ? seats : hand;
  const place = here ? row.indexOf(here) : -1;
  /** @type {Record<string, HTMLElement | null | undefined>} */
  const moves = {
    ArrowLeft: row.at(Math.max(place, 0) - 1),
    ArrowRight: row[(place + 1) % row.length],
    Home: here && row[0],
    End: here && row.at(-1),
    ArrowUp: find(".go-fish") ?? (here && (find('.seat[aria-pressed="true"]') ?? seats[0])),
    ArrowDown: here && hand[0],
  };
  const next = moves[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus({ preventScroll: framed });
  // As in a group of radio buttons, moving to a player chooses them.
  if (next.matches("[data-target]")) next.click();
}

/** @param {Element} box @param {[number, number]} way */
function canScroll(box, [across, down]) {
  const scrolls = box === document.scrollingElement || /auto/.test(getComputedStyle(box).overflow);
  const [done, room] = across
    ? [box.scrollLeft, box.scrollWidth - box.clientWidth]
    : [box.scrollTop, box.scrollHeight - box.clientHeight];
  return scrolls && (across + down < 0 ? done > 0 : done < room - 1);
}

/** A key that finds nothing to scroll in a frame scrolls the page around it. @param {KeyboardEvent} event */
export function spareHost(event) {
  const way = SCROLLS[event.key];
  if (!framed || !way || around(event, "input:not([type=checkbox]), textarea, select")) return;
  if (event.key === " " && around(event, "button, input")) return;
  const boxes = event.composedPath().filter((each) => each instanceof Element);
  if (!boxes.some((box) => canScroll(box, way))) event.preventDefault();
}
