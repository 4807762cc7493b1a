// The keyboard: typed ranks, single-key shortcuts, and hurrying the computers.

import { send } from "../door/send.js";
import { isReading } from "../features/help/under-board.js";
import { around, find } from "../page/dom.js";
import { toggleFullScreen } from "../page/fullscreen.js";
import { current } from "../page/show.js";
import { followArrow, spareHost } from "./arrows.js";
import { isOnACard, typeRank } from "./rank-keys.js";

/** Each presses the first of these buttons that is on offer. @type {Record<string, string[]>} */
const SHORTCUTS = {
  H: ["hint"],
  N: ["new"],
  P: ["pause", "resume"],
  L: ["last"],
  S: ["state"],
  D: ["draw"],
  G: ["go-fish"],
};

let previous = "";
/** The key that began a hurry. Until it is up it does nothing more, even once the turn is back. */
let hurrying = "";

/** On a layout without Latin letters, a key means what it would on a US one. @param {KeyboardEvent} event */
function symbolOf({ key, code }) {
  const isForeign = /^[^ -~]$/u.test(key);
  return isForeign ? code.replace(/^(Key|Digit)/, "") : key.toUpperCase();
}

/** Says whether the key was a shortcut that is on offer. @param {string} symbol */
function pressShortcut(symbol) {
  if (!current().look.keys.includes(symbol)) return false;
  if (symbol === "F") {
    toggleFullScreen();
    return true;
  }
  for (const action of SHORTCUTS[symbol] ?? []) {
    const button = find(`button[data-action="${action}"]:not([aria-disabled="true"])`);
    button?.click();
    if (button) return true;
  }
  return false;
}

/** @param {KeyboardEvent} event */
function hurries(event) {
  if (event.key === "Enter" || event.key === " ") {
    return !around(event, 'a, button:not([aria-disabled="true"])');
  }
  return event.key.length === 1 && current().look.shortcuts;
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  if (event.repeat && (event.key === "Enter" || event.key === hurrying)) event.preventDefault();
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  spareHost(event);
  if (find("dialog[open]") || around(event, "input, textarea, select, [contenteditable]")) return;
  const presses = event.key === "Enter" || event.key === " ";
  if (isReading(event)) return presses ? around(event, "#app button")?.blur() : undefined;
  // A Space that comes too late to hurry must not scroll the game away.
  if (event.key === " " && current().board?.requests && hurries(event)) event.preventDefault();
  followArrow(event);
  if (event.repeat) return;
  const { look, board } = current();
  const [before, symbol] = [previous, symbolOf(event)];
  previous = symbol;
  hurrying = "";
  const namesALetter = event.shiftKey && isOnACard(symbol);
  if (!namesALetter && pressShortcut(symbol)) return;
  if (board?.can_hurry && hurries(event) && before + symbol !== "10") {
    event.preventDefault();
    hurrying = event.key;
    send({ type: "hurry" });
  } else if (look.shortcuts) {
    typeRank(symbol, before);
  }
}

export function listenToKeys() {
  document.addEventListener("keydown", keyDown);
  // Space presses a button as it comes up.
  document.addEventListener("keyup", (event) => event.key === hurrying && event.preventDefault());
}
