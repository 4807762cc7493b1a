// Draws what a teacher's card shows: a word, an emoji or a photo.

/** @import { SideLook } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { photoAtHand, readPhotos } from "../door/photos.js";
import { findAll } from "../page/dom.js";
import { breakable, fitWord } from "./word-size.js";

const [WORD_HEIGHT, CAPTION_HEIGHT] = [0.62, 0.36]; // In card widths.

/** @type {Set<string>} */
const sought = new Set();

/** All that a screen lacks are read together, and put into it where they belong. @param {string} name */
async function seek(name) {
  sought.add(name);
  if (sought.size > 1) return;
  await Promise.resolve();
  const names = [...sought];
  sought.clear();
  const photos = await readPhotos(names);
  for (const image of findAll(".photo:not([src])")) {
    const found = photos[image.dataset.name ?? ""];
    if (found) image.setAttribute("src", found);
  }
}

/** @param {Event} event */
const giveUp = ({ target }) => /** @type {Element} */ (target).removeAttribute("src");

/** A photo has no `src` while it is missing. @param {{emoji?: string, photo?: string}} face */
export function ownPicture({ emoji, photo }) {
  if (!photo) return emoji ? html`<span class="emoji" aria-hidden="true">${emoji}</span>` : nothing;
  if (!photoAtHand(photo)) seek(photo);
  return keyed(
    photo,
    html`<img class="photo" alt="" draggable="false" data-name=${photo} src=${photoAtHand(photo) ?? nothing} @error=${giveUp}>`,
  );
}

/** The sizes go in by the style property, since the page's policy forbids the attribute. @param {SideLook} side */
export function ownFace(side) {
  const { word, emoji, photo, captioned } = side;
  if (emoji && !captioned) return { face: ownPicture(side), style: "" };
  const [alone, caption] = [fitWord(word, WORD_HEIGHT), fitWord(word, CAPTION_HEIGHT)];
  const { text, least } = emoji || captioned ? caption : alone;
  return {
    face: html`${ownPicture(side)}<span class="word ${photo && !captioned ? "stand-in" : ""}" aria-hidden="true"><bdi>${text}</bdi></span>`,
    style: `--alone:${alone.size};--caption:${caption.size};--least:${least}px`,
  };
}

/** Without its card. @param {SideLook} side @param {boolean} isCramped */
export function ownMark(side, isCramped) {
  const { word, emoji, photo, lang } = side;
  const kind = photo ? "stand-in" : word.length > 2 ? "worded" : "";
  const text = html`<bdi class="mark ${kind}" lang=${lang ?? nothing} translate="no">${isCramped ? breakable(word) : word}</bdi>`;
  return html`${ownPicture(side)}${emoji ? nothing : text}`;
}
