// Draws the menu and the set-up.

/** @import { Menu, Setup } from "../types.js" */
import { html, nothing } from "lit-html";
import { bareAddress, embedded } from "../address.js";
import { framed } from "../host.js";
import { localVoice } from "../sound.js";
import { action, dropDown, fields, opener, toggle } from "./controls.js";
import { animal, avatar } from "./icons.js";

/** @param {string} kind */
export const childrenButton = (kind) =>
  html`<button type="button" class="button ${kind}" data-action="children">${animal("A")}<span>For small children</span></button>`;

/** @param {string | null} text */
const pending = (text) => html`<p class="pending" role="status">${text}</p>`;

/** @param {Menu} menu @param {boolean} spoken */
const choices = (menu, spoken) => html`
  <h3>Game</h3>
  ${fields(menu.game)}
  <div class="links">${opener("setup", "Players and house rules")}</div>
  ${pending(menu.pending)}
  <h3>Table</h3>
  ${fields(menu.table)}
  <div>${menu.switches.map(toggle)}</div>
  ${spoken && !localVoice() ? html`<p class="quiet">No English voice was found on this device, so requests are shown in pictures alone.</p>` : nothing}
  <h3>More to play</h3>
  <div class="links">
    ${action("daily", "Deal of the day")}${opener("share", "Share this deal")}
    ${embedded ? nothing : opener("workshop", "Bot workshop")}
  </div>
  <h3>Take it with you</h3>
  ${framed && origin === "null" ? html`<p class="quiet">This frame may block links and downloads. They work at ${bareAddress()}</p>` : nothing}
  <div class="links">
    ${opener("backup", "Back up and move")}
    ${action("keep", "Keep as one file")}${opener("embed", "Put it on your site")}
    ${opener("about", "About and licences")}
  </div>`;

/** @param {Menu | null} menu @param {boolean} spoken */
export const menuBody = (menu, spoken) => html`
  <div class="links">
    ${opener("help", "How to play")}
    ${menu && (menu.forChildren ? action("usual", "The usual game") : childrenButton(""))}
    ${menu ? [opener("statistics", "Statistics"), opener("history", "History"), opener("notebook", "Notebook"), opener("log", "Game log")] : nothing}
    ${document.fullscreenEnabled ? action("fullscreen", "Full screen") : nothing}
  </div>
  ${menu ? choices(menu, spoken) : nothing}`;

/** @param {Setup["seats"][0]} seat */
const seatRow = ({ label, name, avatar: look, player }) => html`<fieldset class="player">
  <legend>${label}</legend>
  ${avatar(look.value)}
  <label>Name
    <input name="choose:${name.key}" .value=${name.value} placeholder=${name.usual} maxlength="40" autocomplete="off" dir="auto">
  </label>
  ${dropDown(look)}${dropDown(player)}
</fieldset>`;

/** @param {Setup} setup */
export const setupBody = (setup) => html`
  ${fields([setup.players])}
  ${setup.seats.map(seatRow)}
  ${fields([setup.first])}
  <h3>House rules</h3>
  ${fields(setup.house)}
  ${pending(setup.pending)}
  <div class="buttons">${action("new", "Deal", { main: true })}</div>`;
