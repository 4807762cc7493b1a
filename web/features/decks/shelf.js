// Draws the shelf: a teacher's own decks, and those to copy from.

/** @import { AboutDeck, DeckOnShelf, Screen, ShelfSheet } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { send } from "../../door/send.js";
import { filePicker } from "../../forms/fields.js";
import { sent, sheet, status } from "../../forms/sheet-parts.js";
import { action, button, sends } from "../../page/buttons.js";
import { icon } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { withoutPhotos } from "./photo-files.js";

/** @param {AboutDeck["type"]} type @param {string} deck @param {string} label */
export const forDeck = (type, deck, label) =>
  button(type, label, () => send({ type, deck }), { main: type === "play_deck" });

/** @param {DeckOnShelf} deck @param {boolean} isOwn */
const entry = ({ id, title, glimpse, is_ready }, isOwn) => html`<li>
  <div class="shelved" role="group" aria-label=${title}>
    <button type="button" class="spine" ?data-own-deck=${isOwn} @click=${() => send({ type: "open_deck", deck: id })}>
      <span><b><bdi>${title}</bdi></b><small>${glimpse}</small></span>${icon(isOwn ? "edit" : "copy")}
    </button>
    ${is_ready ? [forDeck("play_deck", id, labels.play_deck), forDeck("print_deck", id, labels.print), forDeck("share_deck", id, labels.share_deck)] : nothing}
  </div>
</li>`;

/** @param {ShelfSheet} shelf */
const shelfBody = ({ own, starters, linked_words, limit, report }) => html`
  ${own.length ? nothing : html`<p>${labels.about_decks}</p>`}
  <div class="links">
    ${button("new-deck", labels.new_deck, sends("new_deck"), { main: true })}
    ${filePicker("deck_file", labels.open_file, limit, withoutPhotos)}
    ${linked_words ? action("linked_deck", linked_words) : nothing}
  </div>
  ${status(report)}
  ${own.length ? html`<ul class="shelf">${own.map((each) => entry(each, true))}</ul>` : nothing}
  <h3>${labels.starters}</h3>
  <ul class="shelf">${starters.map((each) => entry(each, false))}</ul>`;

/** @param {Screen} screen */
export function shelfSheet(screen) {
  const open = sent("decks", screen);
  return sheet("decks", labels.own_decks, open && shelfBody(open), { from: "menu" });
}
