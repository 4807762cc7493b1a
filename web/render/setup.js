// Draws the set-up.

/** @import { SeatRow, SetupSheet } from "../door.d.ts" */
import { html } from "lit-html";
import { labels } from "../labels.js";
import { action } from "./buttons.js";
import { chooses, dropDown, fields, laterTag } from "./fields.js";
import { avatar } from "./icons.js";
import { status } from "./sheet-parts.js";

/** @param {SeatRow} seat */
const seatRow = ({ label, name, avatar: look, player, later }) => html`<fieldset class="player">
  <legend>${label}${laterTag(later)}</legend>
  ${avatar(look.value)}
  <label>${labels.name}
    <input name="choose:${name.key}" .value=${name.value} placeholder=${name.usual} maxlength="40" autocomplete="off" dir="auto" @change=${chooses(name.key)}>
  </label>
  ${dropDown(look)}${dropDown(player)}
</fieldset>`;

/** @param {SetupSheet} setup */
export const setupBody = (setup) => html`
  ${fields(setup.game)}
  ${setup.seats.map(seatRow)}
  <div class="starter">${dropDown(setup.first)}</div>
  <h3>${labels.house_rules}</h3>
  ${fields(setup.house)}`;

// A name is sent as its box loses the focus, which is between the press and the release of a
// click on Deal. Down here, nothing in the reply can move that button.
/** @param {SetupSheet} setup */
export const setupFoot = ({ pending }) =>
  html`<div class="sheet-foot">${status(pending)}${action("new", labels.deal, { main: true })}</div>`;
