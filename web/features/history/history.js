// Draws the list of past games.

/** @import { HistorySheet, PastGame, Screen } from "../../door.d.ts" */
import { html } from "lit-html";
import { send } from "../../door/send.js";
import { filePicker } from "../../forms/fields.js";
import { sent, sheet, status } from "../../forms/sheet-parts.js";
import { labels } from "../../page/labels.js";
import { locale } from "../../page/locale.js";

/** @param {number} date */
const when = (date) =>
  new Date(date).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** @param {PastGame} game */
const pastGame = ({ id, result, table, date }) => html`<button
  type="button" class="button past" data-action="recall" @click=${() => send({ type: "recall", game: id })}
>
  <b>${result}</b><span class="quiet">${table}</span><time class="quiet">${when(date)}</time>
</button>`;

/** @param {HistorySheet} history */
const historyBody = ({ games, limit, report }) => html`
  <div class="links">${filePicker("record", labels.open_record, limit)}</div>
  ${status(report)}
  <p class="quiet">${games.length ? labels.choose_a_game : labels.no_games_yet}</p>
  ${games.map(pastGame)}`;

/** @param {Screen} screen */
export function historySheet(screen) {
  const open = sent("history", screen);
  return sheet("history", labels.history, open && historyBody(open), { from: "statistics" });
}
