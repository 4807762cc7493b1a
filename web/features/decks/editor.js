// Draws the editor of a deck.

/** @import { DeckSheet, DoubtOnShow, Screen, Sharing, TextBox } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { send } from "../../door/send.js";
import { copyBox } from "../../forms/copy-box.js";
import { choose, fields, filePicker, toggles } from "../../forms/fields.js";
import { sent, sheet, status } from "../../forms/sheet-parts.js";
import { action, button, sends } from "../../page/buttons.js";
import { find } from "../../page/dom.js";
import { icon } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { grid, pasted } from "./grid.js";
import { samples } from "./paper.js";
import { withoutPhotos } from "./photo-files.js";
import { forDeck } from "./shelf.js";
import { typing, unlessTyping } from "./typing.js";

/** The deck that was last drawn, so that the next opens at its top or at its link. */
let drawn = "";

/** @param {TextBox} box @param {string} [lang] */
const textBox = ({ key, label, value, example, longest }, lang) => html`<label class="field">
  <span>${label}</span>
  <input id="deck-${key}" name="deck:${key}" placeholder=${example} maxlength=${longest} lang=${lang || nothing} dir="auto" autocomplete="off" .value=${unlessTyping(`deck-${key}`, value)} @input=${typing((text) => choose(key, text, "deck"))}>
</label>`;

/** @param {DoubtOnShow} doubt */
const doubt = ({ key, text, others }) => html`<div class="doubt" data-doubt>
  <p>${text}</p>
  ${others.map(({ value, label }) => html`<button type="button" class="button" @click=${() => choose(key, value, "deck")}>${label}</button>`)}
</div>`;

/** @param {DeckSheet} deck */
function pasteBox({ pasted: text, filled, doubts, limits: [longest, largest] }) {
  const onInput = typing((typed) => send({ type: "paste", text: typed.slice(0, longest + 1) }));
  return html`<div class="paste">
    <label class="field">
      <span>${filled && !text ? labels.paste_more : labels.paste_list}</span>
      <textarea id="deck-paste" data-paste rows=${filled && !text ? 1 : 4} placeholder=${filled ? nothing : labels.about_pasting} spellcheck="false" autocapitalize="none" .value=${unlessTyping("deck-paste", text)} @input=${onInput}></textarea>
    </label>
    ${filePicker("deck_file", labels.open_file, largest, withoutPhotos)}
  </div>
  <div class="doubts" aria-live="polite">${doubts.map(doubt)}</div>`;
}

/** @param {DeckSheet} deck */
const gridTools = ({ add_pictures, pairs_with_pictures, columns }) => html`<div class="row">
  ${add_pictures ? action("add_pictures", add_pictures) : nothing}
  ${pairs_with_pictures ? action("pair_with_pictures", labels.pair_with_pictures) : nothing}
  ${columns.length < 2 ? action("add_column", labels.add_column) : [action("swap_columns", labels.swap_columns), action("drop_column", labels.drop_column)]}
</div>`;

/** @param {DeckSheet} deck */
const sentences = ({
  sentences: boxes,
  columns,
  offers_sentences,
}) => html`<h3>${labels.what_to_say}</h3>
  <p class="quiet">${labels.about_sentences}</p>
  <div class="side-by-side">${boxes.map((each) => textBox(each, columns[0].language))}</div>
  ${offers_sentences ? html`<div class="row">${action("usual_sentences", labels.usual_sentences)}</div>` : nothing}`;

/** @param {Sharing} sharing */
const share = ({
  note,
  link,
  snippet,
  language,
}) => html`<h3 id="deck-sharing">${labels.share_deck}</h3>
  <p data-link-note>${note}</p>
  ${copyBox(link, labels.link, true)}
  ${fields([language], "deck")}
  ${snippet ? html`<details><summary>${labels.snippet}</summary>${copyBox(snippet, labels.snippet)}</details>` : nothing}`;

/** @param {DeckSheet} deck */
const editorBody = (
  deck,
) => html`<div class="editor" @paste=${(/** @type {ClipboardEvent} */ event) => pasted(event, deck)}>
  ${textBox(deck.title)}
  ${pasteBox(deck)}
  ${gridTools(deck)}
  <div class="beside">${grid(deck)}${deck.samples.kinds.length ? samples(deck.samples) : nothing}</div>
  ${sentences(deck)}
  <h3>${labels.how_played}</h3>
  ${fields(deck.choices, "deck")}
  ${toggles(deck.switches, "deck")}
  ${deck.sharing ? share(deck.sharing) : nothing}
  <div class="links">
    ${deck.filled ? button("export-deck", labels.export_deck, sends("export_deck")) : nothing}
    ${deck.is_on_shelf ? [forDeck("copy_deck", deck.id, labels.copy_deck), forDeck("delete_deck", deck.id, labels.delete_deck)] : nothing}
  </div>
</div>`;

/** @param {DeckSheet} deck */
const editorFoot = ({ id, report, can_undo, is_ready }) => html`<div class="sheet-foot">
  ${status(report)}
  <button type="button" class="button" data-action="undo" aria-disabled=${!can_undo} @click=${sends("undo")}>${icon("undo")}${labels.undo}</button>
  ${is_ready ? [forDeck("print_deck", id, labels.print), forDeck("play_deck", id, labels.play_deck)] : nothing}
</div>`;

/** Once it has been drawn. @param {DeckSheet} deck */
function goToStart({ to_share }) {
  const link = to_share && find("#deck [data-action=copy]");
  find(link ? "#deck-sharing" : "#deck .editor")?.scrollIntoView();
  if (link) link.focus({ preventScroll: true });
}

/** @param {Screen} screen */
export function editorSheet(screen) {
  const open = sent("deck", screen);
  if (open && open.id !== drawn) queueMicrotask(() => goToStart(open));
  drawn = open?.id ?? "";
  const body = open && keyed(open.id, editorBody(open));
  return sheet("deck", labels.edit_deck, body, { from: "decks", foot: open && editorFoot(open) });
}
