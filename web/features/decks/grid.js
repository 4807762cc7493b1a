// Draws a deck's rows, to be edited in place, and the pictures that a face can be given.

/** @import { AboutFace, Cell, Column, DeckSheet, Tray } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { send } from "../../door/send.js";
import { chooses, toggles } from "../../forms/fields.js";
import { localVoice } from "../../output/speech.js";
import { button } from "../../page/buttons.js";
import { around, find } from "../../page/dom.js";
import { icon } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { inUse } from "../../page/locale.js";
import { fill } from "../../page/placeholders.js";
import { ownPicture } from "../../table/own-cards.js";
import { refuse, takePhoto } from "./photo-files.js";
import { typing, unlessTyping } from "./typing.js";

/** @typedef {{row: number, column: number}} Place */

/** @param {AboutFace["type"]} type @param {Place} place */
const change = (type, { row, column }, text = "") => send({ type, row, column, text });

/** @param {Place} place */
const idOf = ({ row, column }) => `face-${row}-${column}`;

/** @param {Blob | undefined} file @param {Place} place */
async function usePhoto(file, place) {
  const name = file && (await takePhoto(file));
  if (name) change("photo", place, name);
}

/** @param {Place} place */
async function photoFromClipboard(place) {
  const [item] = await navigator.clipboard.read().catch(() => []);
  const type = item?.types.find((each) => each.startsWith("image/"));
  if (type) usePhoto(await item.getType(type), place);
  else refuse("none_copied");
}

/**
 * A picture goes to the face at hand, and a list into further rows. A spreadsheet copies both.
 * @param {ClipboardEvent} event @param {DeckSheet} deck
 */
export function pasted(event, { tray, limits }) {
  const [text, file] = [event.clipboardData?.getData("text") ?? "", event.clipboardData?.files[0]];
  const { row, column } = around(event, ".cell")?.dataset ?? {};
  const isAList = row && /\S\s*[\t\n\r]\s*\S/.test(text);
  if (isAList || text.length > limits[0]) {
    send({ type: "paste_more", text: text.slice(0, limits[0] + 1) });
  } else if (file && (!text.trim() || text === file.name || /^(https?|file):/.test(text))) {
    usePhoto(
      file,
      row ? { row: Number(row), column: Number(column) } : (tray ?? { row: 0, column: 0 }),
    );
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {KeyboardEvent} event @param {Place} place */
function goDown(event, { row, column }) {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && !event.isComposing) find(`#${idOf({ row: row + step, column })}`)?.focus();
}

/** The picture on offer shows faintly, and the first tap takes it. @param {Cell} cell @param {Place} place @param {DeckSheet} deck */
function cell(
  { word, emoji, photo, offer, label, picture_label, at_fault },
  place,
  { tray, columns },
) {
  const isChosen = tray?.row === place.row && tray.column === place.column;
  function onTap() {
    if (offer && !isChosen) change("picture", place, offer);
    change("choose_face", place);
  }
  const shown = ownPicture({ emoji: emoji || offer, photo });
  return html`<div class="cell" data-row=${place.row} data-column=${place.column}>
    <button type="button" class="tool picture ${offer ? "offer" : ""}" aria-label=${picture_label} title=${picture_label} aria-expanded=${isChosen} @click=${onTap}>
      ${shown}${emoji || offer ? nothing : icon("photo")}
    </button>
    <input
      id=${idOf(place)} aria-label=${label} aria-invalid=${at_fault} lang=${columns[place.column].language || nothing} dir="auto" autocapitalize="none" autocomplete="off" spellcheck="false" enterkeyhint="next"
      .value=${unlessTyping(idOf(place), word)} @input=${typing((text) => change("write", place, text))} @keydown=${(/** @type {KeyboardEvent} */ event) => goDown(event, place)}
    >
  </div>`;
}

/** @param {Tray} tray @param {Cell} face */
const trayOf = (tray, face) => html`<div class="tray" role="group" aria-label=${face.picture_label}>
  ${tray.emoji.map(
    ([emoji, name]) =>
      html`<button type="button" class="button" data-emoji aria-label=${name} title=${name} aria-pressed=${emoji === face.emoji} @click=${() => change("picture", tray, emoji)}>${ownPicture({ emoji })}</button>`,
  )}
  ${button("photo", labels.choose_photo, () => find("[data-photo]")?.click())}
  ${matchMedia("(any-pointer: coarse)").matches ? button("camera", labels.take_photo, () => find("[data-camera]")?.click()) : nothing}
  ${navigator.clipboard && "read" in navigator.clipboard ? button("paste", labels.paste_photo, () => photoFromClipboard(tray)) : nothing}
  ${face.emoji || face.photo ? button("no-picture", labels.no_picture, () => change("picture", tray)) : nothing}
  <small class="quiet">${labels.any_emoji}</small>
</div>`;

/** @param {Cell[]} cells @param {number} row @param {DeckSheet} deck */
function gridRow(cells, row, deck) {
  const label = fill(labels.delete_row, { number: `${row + 1}` }).join("");
  return html`<div class="grid-row">
    <span class="quiet" aria-hidden="true">${row + 1}</span>
    <div class="cells">${cells.map((each, column) => cell(each, { row, column }, deck))}</div>
    ${row < deck.filled ? html`<button type="button" class="tool" data-action="delete-row" aria-label=${label} title=${label} @click=${() => change("delete_row", { row, column: 0 })}>${icon("close")}</button>` : nothing}
  </div>
  ${deck.tray?.row === row && cells[deck.tray.column] ? trayOf(deck.tray, cells[deck.tray.column]) : nothing}`;
}

/** By the names that the browser has for them, in the page's language. @param {string[]} codes */
function languages(codes) {
  const names = new Intl.DisplayNames(inUse(), { type: "language" });
  /** @param {string} code */
  function nameOf(code) {
    try {
      return names.of(code) ?? code;
    } catch {
      return code; // A file may name a variety that is not well formed.
    }
  }
  return codes
    .map((code) => [code, nameOf(code)])
    .sort((a, b) => a[1].localeCompare(b[1], inUse()));
}

/** @param {Column} column @param {number} number @param {string[][]} named */
function columnHead({ label, language, captions }, number, named) {
  const silence = language ? !localVoice(language) && labels.no_such_voice : labels.unspoken;
  return html`<div>
    <label class="field ${language ? "" : "unanswered"}">
      <span>${label}</span>
      <select name="deck:voices-${number}" @change=${chooses(`voices-${number}`, "deck")}>
        <option value="und" .selected=${live(!language)}>${labels.which_language}</option>
        ${named.map(([code, name]) => html`<option value=${code} .selected=${live(code === language)}>${name}</option>`)}
      </select>
    </label>
    ${silence ? html`<small class="quiet">${silence}</small>` : nothing}
    ${captions ? toggles([captions], "deck") : nothing}
  </div>`;
}

/** @param {DeckSheet} deck */
export function grid(deck) {
  const named = languages(deck.languages);
  /** @param {Event} event */
  async function onPhoto({ target }) {
    const picker = /** @type {HTMLInputElement} */ (target);
    await usePhoto(picker.files?.[0], deck.tray ?? { row: 0, column: 0 });
    picker.value = ""; // Or choosing the same file again would do nothing.
  }
  /** It closes the pictures, and not the whole editor. @param {KeyboardEvent} event */
  function onEscape(event) {
    if (event.key !== "Escape" || !deck.tray) return;
    event.preventDefault();
    change("choose_face", deck.tray);
  }
  return html`<div class="grid" @keydown=${onEscape}>
    <div class="heads">${deck.columns.map((each, number) => columnHead(each, number, named))}</div>
    ${deck.rows.map((cells, row) => gridRow(cells, row, deck))}
    <input type="file" accept="image/*" hidden data-photo @change=${onPhoto}>
    <input type="file" accept="image/*" capture="environment" hidden data-camera @change=${onPhoto}>
  </div>`;
}
