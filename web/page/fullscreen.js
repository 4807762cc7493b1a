// Fills the screen, where the browser and any frame allow it.

import { closeSheets } from "../forms/dialogs.js";

export function toggleFullScreen() {
  if (!document.fullscreenEnabled) return;
  closeSheets();
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {}); // A refusal leaves the page as it was, which is all there is to do.
}
