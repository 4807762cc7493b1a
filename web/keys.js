// The keyboard: arrows along the hand and the seats, typed ranks, and single-key shortcuts.

import { around, find, findAll } from "./dom.js";
import { send } from "./send.js";
import { current } from "./show.js";

/** Each presses the first of these buttons that is on offer. @type {Record<string, string[]>} */
const SHORTCUTS = {
  H: ["hint"],
  N: ["new"],
  P: ["pause", "resume"],
  F: ["fullscreen"],
  L: ["last"],
  S: ["state"],
};

/** @param {KeyboardEvent} event */
function followArrow(event) {
  const here = around(event, ".group, button.seat");
  const [hand, seats] = [findAll(".group"), findAll("button.seat")];
  const row = here?.matches(".seat") ? seats : hand;
  const place = here ? row.indexOf(here) : -1;
  /** @type {Record<string, HTMLElement | null | undefined>} */
  const moves = {
    ArrowLeft: row.at(Math.max(place, 0) - 1),
    ArrowRight: row[(place + 1) % row.length],
    Home: here && row[0],
    End: here && row.at(-1),
    ArrowUp: here && (find('.seat[aria-pressed="true"]') ?? seats[0]),
    ArrowDown: here && hand[0],
  };
  if (!moves[event.key]) return;
  event.preventDefault();
  moves[event.key]?.focus();
  // As in a group of radio buttons, moving to a player chooses them.
  if (moves[event.key]?.matches("[data-target]")) moves[event.key]?.click();
}

export function listenToKeys() {
  let previous = "";
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.ctrlKey || event.altKey || event.metaKey || find("dialog[open]")) return;
    if (around(event, "input, textarea, select, [contenteditable]")) return;
    followArrow(event);
    if (event.repeat || !current().look.shortcuts) return;
    const key = event.key.toUpperCase();
    const endsTen = previous === "1" && key === "0"; // The 1 has already asked for tens.
    previous = key;
    if (/^[10T]$/.test(key) && !endsTen) send({ type: "ask", rank: "10" });
    if (/^[A2-9JQK]$/.test(key)) send({ type: "ask", rank: key });
    for (const action of SHORTCUTS[key] ?? []) {
      const button = find(`button[data-action="${action}"]:not([aria-disabled="true"])`);
      if (button) return button.click();
    }
  });
}
