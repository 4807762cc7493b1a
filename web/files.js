// Files to and from the player, and text for the clipboard.

import { find, findAll } from "./dom.js";
import { download } from "./download.js";

// The shell as it was served: this runs before anything has been drawn into it.
const shell = document.documentElement.outerHTML.replace(/<\/body><\/html>$/, "");

/** Put together from the page itself, so that it needs no network. */
export function downloadGame() {
  const rest = findAll("#shell ~ :is(script[type], svg)").map((each) => `${each.outerHTML}\n`);
  download("go-fish.html", ["<!doctype html>", shell, ...rest, "</body></html>"], "text/html");
}

/** @param {Blob} file @returns {Promise<string>} */
export function toBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    // What cannot be read arrives empty, and is refused as such.
    reader.onloadend = () => resolve(`${reader.result ?? ""}`.split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/** Copy a text box, and say whether that worked. @param {HTMLElement} within */
export async function copyText(within) {
  const box = find("[data-copy]", within);
  if (!(box instanceof HTMLTextAreaElement)) return false;
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy"); // Frames and plain HTTP have only the older way.
  }
}
