// Draws the menu, and the lists and settings that it leads to.

/** @import { DailySheet, DailyStatus, Look, Menu, SettingsSheet, SheetName } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { bareAddress, embedded } from "../address.js";
import { toggleFullScreen } from "../fullscreen.js";
import { framed } from "../host.js";
import { labels } from "../labels.js";
import { downloadGame } from "../own-copy.js";
import { fill } from "../placeholders.js";
import { localVoice } from "../speech.js";
import { action, button, opener, opens, sends } from "./buttons.js";
import { copyBox } from "./copy-box.js";
import { fields, toggle } from "./fields.js";
import { animal, icon } from "./icons.js";

/** @param {string} kind */
export const childrenButton = (kind) =>
  html`<button type="button" class="button ${kind}" data-action="children" @click=${sends("children")}>${animal("crab")}<span>${labels.children}</span></button>`;

/** @param {SheetName} name @param {string} label @param {string} note */
const entry = (name, label, note) => html`<button
  type="button" class="button" data-action="open" data-sheet=${name} aria-haspopup="dialog" @click=${opens(name)}
>${icon(name)}<span>${label} <small>${note}</small></span></button>`;

/** It deals at once, or when today's is done shows the result. @param {DailyStatus} daily */
const dailyEntry = ({ done, text }) =>
  done
    ? entry("daily", labels.daily, text)
    : html`<button type="button" class="button" data-action="daily" @click=${sends("daily")}>${icon("daily")}<span>${labels.daily} <small>${text}</small></span></button>`;

/** Without a menu from Python, it has only what the page can do alone. @param {Menu | null} menu */
export function menuBody(menu) {
  if (!menu) return html`<div class="entries">${opener("help", labels.help)}</div>`;
  return html`<div class="entries">
    ${menu.offers_usual ? action("usual", labels.usual) : nothing}
    ${dailyEntry(menu.daily)}
    ${entry("setup", labels.setup, labels.about_setup)}
    ${entry("settings", labels.settings, labels.about_settings)}
    ${menu.offers_children ? childrenButton("") : nothing}
    ${opener("help", labels.help)}
    ${opener("statistics", labels.statistics)}
    ${entry("more", labels.more, labels.about_more)}
  </div>`;
}

/** @param {Look} look */
export const voiceNote = ({ voice }) =>
  voice && !localVoice() ? html`<p class="quiet">${labels.no_voice}</p>` : nothing;

/** @param {SettingsSheet} settings @param {Look} look */
export const settingsBody = ({ choices, switches }, look) => html`
  ${fields(choices)}
  <div>${switches.map(toggle)}</div>
  ${voiceNote(look)}
  ${document.fullscreenEnabled ? html`<div class="links">${button("fullscreen", labels.full_screen, toggleFullScreen)}</div>` : nothing}`;

export const moreBody = () => html`
  <h3>${labels.game_heading}</h3>
  <div class="links">
    ${opener("log", labels.log)}${opener("notebook", labels.notebook)}${opener("share", labels.share)}
  </div>
  <h3>${labels.more_heading}</h3>
  <div class="links">
    ${opener("lesson", labels.lessons)}${opener("history", labels.history)}
    ${embedded ? nothing : opener("workshop", labels.workshop)}
  </div>
  <h3>${labels.class_heading}</h3>
  <div class="links">
    ${embedded ? nothing : opener("words", labels.own_words)}${opener("print", labels.print_cards)}
  </div>
  <h3>${labels.take_heading}</h3>
  ${framed && origin === "null" ? html`<p class="quiet">${fill(labels.frame_may_block, { address: bareAddress() })}</p>` : nothing}
  <div class="links">
    ${opener("backup", labels.backup)}${button("keep", labels.keep, downloadGame)}
    ${opener("embed", labels.embed)}${opener("about", labels.about)}
  </div>`;

/** @param {DailySheet} daily */
export const dailyBody = ({ status, result }) => html`
  <p>${status.text}</p>
  ${result ? copyBox(result, labels.daily_result) : nothing}
  <div class="links">${action("daily", labels.play_daily)}</div>`;
