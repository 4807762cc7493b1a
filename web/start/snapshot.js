// Notes the table as the page is left, and paints it on the next visit while Python starts.

/** @import { Appearance, Board, Screen } from "../door.d.ts" */
/** @import { TabStorage } from "../door/storage.js" */
import { asksFor, bookmark } from "../door/address.js";
import { isSnapshot, LAST_KEY } from "../door/storage.js";
import { texts } from "../page/labels.js";
import { inUse } from "../page/locale.js";
import { current } from "../page/show.js";
import { clockTime } from "../table/clock.js";
import { build } from "./build.js";

/**
 * @typedef {object} Picture
 * @prop {string} release
 * @prop {string} search The address that it was taken at.
 * @prop {string} bookmark
 * @prop {string} place
 * @prop {string} origin
 * @prop {Appearance} look
 * @prop {Board | null} board
 */

/** @returns {Screen} */
export function loadingScreen() {
  const changes = Object.entries(texts.loading_looks).filter(([key]) => asksFor(key));
  const look = Object.assign({ ...texts.loading.look }, ...changes.map(([, change]) => change));
  return { ...texts.loading, look };
}

/** @param {TabStorage} storage */
export function takeSnapshot(storage) {
  const { snapshot, look, board } = current();
  if (!snapshot || !board) return;
  const clock = { time: clockTime(), runs: false };
  const waitsForNothing = { waits_for: null, wanted: null, can_hurry: false };
  const atRest = { ...board, ...waitsForNothing, clock, paused: true, hint: null };
  /** @type {Picture} */
  const picture = {
    release: build.release,
    search: location.search,
    bookmark: bookmark(),
    place: snapshot.place,
    origin: snapshot.origin,
    look,
    board: snapshot.with_board ? atRest : null,
  };
  storage.leave(snapshot, clock.time, picture);
}

/** Whether Python is likely to bring back that game. @param {Picture} picture @param {TabStorage} storage */
function isExpected({ search, bookmark: its, place, origin }, storage) {
  if (bookmark()) return its === bookmark() && search === location.search;
  const wasLast = JSON.parse(storage.read().get(LAST_KEY) ?? "{}").places?.[place]?.[0] === origin;
  return wasLast && (search === location.search || !(place || location.search));
}

/** @param {TabStorage} storage @returns {Screen} */
export function firstScreen(storage) {
  for (const [key, text] of storage.read()) {
    if (!isSnapshot(key)) continue;
    /** @type {Picture} */
    const picture = JSON.parse(text);
    const fits = picture.release === build.release && isExpected(picture, storage);
    if (fits && picture.look.language === inUse()) {
      return { ...texts.loading, look: picture.look, board: picture.board };
    }
  }
  return loadingScreen();
}
