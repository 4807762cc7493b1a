// Draws the set-up.

/** @import { Screen, SeatRow, SetupSheet } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { chooses, dropDown, fields, laterTag } from "../../forms/fields.js";
import { sent, sheet, status } from "../../forms/sheet-parts.js";
import { action } from "../../page/buttons.js";
import { avatar } from "../../page/icons.js";
import { labels } from "../../page/labels.js";

/** @param {SeatRow} seat */
const seatRow = ({ label, name, avatar: look, player, later }) => html`<fieldset class="player">
  <legend>${label}${laterTag(later)}</legend>
  ${avatar(look.value)}
  <label>${labels.name}
    <input name="choose:${name.key}" .value=${name.value} placeholder=${name.usual} maxlength="40" autocomplete="off" dir="auto" @change=${chooses(name.key)}>
  </label>
  ${dropDown(look)}${player ? dropDown(player) : nothing}
</fieldset>`;

/** @param {SetupSheet} setup */
const setupBody = (setup) => html`
  <p>${setup.whose}</p>
  ${fields(setup.game)}
  ${setup.seats.map(seatRow)}
  ${setup.first ? html`<div class="starter">${dropDown(setup.first)}</div>` : nothing}
  ${setup.house.length ? html`<h3>${labels.house_rules}</h3>` : nothing}
  ${fields(setup.house)}`;

// A name is sent as its box loses the focus, which is between the press and the release of a
// click on Deal. Down here, nothing in the reply can move that button.
/** @param {SetupSheet} setup */
const setupFoot = ({ pending, deals_by }) => html`<div class="sheet-foot">
  ${status(pending)}${deals_by ? action(deals_by, deals_by === "new" ? labels.deal : labels.restart, { main: true }) : nothing}
</div>`;

/** @param {Screen} screen */
export function setupSheet(screen) {
  const open = sent("setup", screen);
  const foot = open && setupFoot(open);
  return sheet("setup", labels.setup, open && setupBody(open), { from: "menu", foot });
}
