// The game as a file, for the player or the service worker to keep.

import { download } from "../../output/download.js";
import { findAll } from "../../page/dom.js";
import { servedText } from "../help/under-board.js";

// The shell as it was served: this runs before anything has been drawn into it.
const shell = document.documentElement.outerHTML.replace(/<\/body><\/html>$/, "");

/** @param {string} selector */
const markup = (selector) => findAll(selector).map((each) => each.outerHTML);

/**
 * Put together from the page itself, so that it needs no network. The body is left unclosed:
 * a host that adds a script before that closing tag would find the tag here, and break this one.
 */
export function ownCopy() {
  const rest = markup(
    "#described, #pictures, #dialogs, #notices, #worker, [data-part], [data-end-of-page]",
  );
  const early = markup('#later, [id^="texts-"]:not(#texts-en)');
  return ["<!doctype html>", shell, ...early, servedText, ...rest];
}

export const downloadGame = () => download("go-fish.html", ownCopy(), "text/html");
