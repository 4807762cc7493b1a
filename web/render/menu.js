// Draws the menu and the set-up.

/** @import { Menu, SeatRow, SetupSheet } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { bareAddress, embedded } from "../address.js";
import { closeSheets } from "../dialogs.js";
import { downloadGame } from "../files.js";
import { framed } from "../host.js";
import { labels } from "../labels.js";
import { fill } from "../placeholders.js";
import { send } from "../send.js";
import { localVoice } from "../sound.js";
import {
  action,
  button,
  chooses,
  dropDown,
  fields,
  opener,
  sends,
  status,
  toggle,
} from "./controls.js";
import { animal, avatar } from "./icons.js";

/** The date on the visitor's own calendar, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function toggleFullScreen() {
  closeSheets();
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {}); // A refusal leaves the page as it was, which is all there is to do.
}

/** @param {string} kind */
export const childrenButton = (kind) =>
  html`<button type="button" class="button ${kind}" data-action="children" @click=${sends("children")}>${animal("crab")}<span>${labels.children}</span></button>`;

/** @param {Menu} menu */
const shortcuts = (menu) => html`
  ${menu.offers_children ? childrenButton("") : nothing}
  ${menu.offers_usual ? action("usual", labels.usual) : nothing}
  ${opener("statistics", labels.statistics)}${opener("history", labels.history)}
  ${opener("notebook", labels.notebook)}${opener("log", labels.log)}`;

/** @param {Menu} menu */
const choices = (menu) => html`
  <h3>${labels.game_heading}</h3>
  ${fields(menu.game)}
  <div class="links">${opener("setup", labels.setup)}</div>
  ${status(menu.pending)}
  <h3>${labels.table_heading}</h3>
  ${fields(menu.table)}
  <div>${menu.switches.map(toggle)}</div>
  ${menu.spoken && !localVoice() ? html`<p class="quiet">${labels.no_voice}</p>` : nothing}
  <h3>${labels.more_heading}</h3>
  <div class="links">
    ${button("daily", labels.daily, () => send({ type: "daily", day: today() }))}
    ${opener("share", labels.share)}
    ${embedded ? nothing : opener("workshop", labels.workshop)}
  </div>
  <h3>${labels.take_heading}</h3>
  ${framed && origin === "null" ? html`<p class="quiet">${fill(labels.frame_may_block, { address: bareAddress() })}</p>` : nothing}
  <div class="links">
    ${opener("backup", labels.backup)}${button("keep", labels.keep, downloadGame)}
    ${opener("embed", labels.embed)}${opener("about", labels.about)}
  </div>`;

/** Without a menu from Python, it has only what the page can do alone. @param {Menu | null} menu */
export const menuBody = (menu) => html`
  <div class="links">
    ${opener("help", labels.help)}
    ${menu ? shortcuts(menu) : nothing}
    ${document.fullscreenEnabled ? button("fullscreen", labels.full_screen, toggleFullScreen) : nothing}
  </div>
  ${menu ? choices(menu) : nothing}`;

/** @param {SeatRow} seat */
const seatRow = ({ label, name, avatar: look, player }) => html`<fieldset class="player">
  <legend>${label}</legend>
  ${avatar(look.value)}
  <label>${labels.name}
    <input name="choose:${name.key}" .value=${name.value} placeholder=${name.usual} maxlength="40" autocomplete="off" dir="auto" @change=${chooses(name.key)}>
  </label>
  ${dropDown(look)}${dropDown(player)}
</fieldset>`;

/** @param {SetupSheet} setup */
export const setupBody = (setup) => html`
  ${fields([setup.players])}
  ${setup.seats.map(seatRow)}
  ${fields([setup.first])}
  <h3>${labels.house_rules}</h3>
  ${fields(setup.house)}
  ${status(setup.pending)}
  <div class="buttons">${action("new", labels.deal, { main: true })}</div>`;
