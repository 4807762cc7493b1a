// Notes the table as the page is left, and paints it on the next visit while Python starts.

/** @import { Board, Look, Screen } from "./door.d.ts" */
/** @import { Store } from "./storage.js" */
import { asksForChildren, embedded } from "./address.js";
import { build } from "./build.js";
import { clockTime } from "./clock.js";
import { texts } from "./labels.js";
import { inUse } from "./locale.js";
import { current } from "./show.js";
import { isSnapshot } from "./storage.js";

/** @typedef {{release: string, place: string, look: Look, board: Board | null}} Picture */

/** Embeds and children keep separate games. Before Python is up, only the address tells which. */
function place() {
  if (embedded) return location.search;
  return asksForChildren() ? "children" : "";
}

/** @returns {Screen} */
export const loadingScreen = () => ({
  ...texts.loading,
  look: { ...texts.loading.look, children: asksForChildren() },
});

/** @param {Store} store */
export function takeSnapshot(store) {
  const { snapshot, look, board } = current();
  if (!snapshot || !board) return;
  const clock = { time: clockTime(), runs: false };
  const waitsForNothing = { waits_for: null, wanted: null, can_hurry: false };
  const atRest = { ...board, ...waitsForNothing, clock, paused: true, hint: null };
  /** @type {Picture} */
  const picture = {
    release: build.release,
    place: place(),
    look,
    board: snapshot.with_board ? atRest : null,
  };
  store.leave(snapshot, clock.time, picture);
}

/** @param {Store} store @returns {Screen} */
export function firstScreen(store) {
  for (const [key, text] of store.read()) {
    if (!isSnapshot(key)) continue;
    /** @type {Picture} */
    const picture = JSON.parse(text);
    const fits = picture.release === build.release && picture.place === place();
    if (fits && picture.look.language === inUse()) {
      return { ...texts.loading, look: picture.look, board: picture.board };
    }
  }
  return loadingScreen();
}
