// Draws the menu, and the lists and settings that it leads to.

/** @import { Appearance, DailySheet, DailyStatus, Menu, More, SettingsSheet, SheetName, WaitingGame } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { bareAddress } from "../../door/address.js";
import { send } from "../../door/send.js";
import { copyBox } from "../../forms/copy-box.js";
import { fields, toggle } from "../../forms/fields.js";
import { localVoice } from "../../output/speech.js";
import { action, button, opener, opens, sends } from "../../page/buttons.js";
import { toggleFullScreen } from "../../page/fullscreen.js";
import { animal, icon } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { fill } from "../../page/placeholders.js";
import { downloadGame } from "../backup/own-copy.js";
import { framed } from "../embed/host.js";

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

/** @param {WaitingGame} game */
export const waitingGame = ({ origin, label, note }) => html`<button
  type="button" class="button" data-action="go" data-origin=${origin} @click=${() => send({ type: "go", origin })}
>${icon("resume")}<span>${label} <small>${note}</small></span></button>`;

/** Without a menu from Python, it has only what the page can do alone. @param {Menu | null} menu */
export function menuBody(menu) {
  if (!menu) return html`<div class="entries">${opener("help", labels.help)}</div>`;
  return html`<div class="entries">
    ${menu.offers_usual ? action("usual", labels.usual) : nothing}
    ${menu.waiting.map(waitingGame)}
    ${dailyEntry(menu.daily)}
    ${entry("setup", labels.setup, labels.about_setup)}
    ${entry("settings", labels.settings, labels.about_settings)}
    ${menu.offers_children ? childrenButton("") : nothing}
    ${opener("help", labels.help)}
    ${opener("statistics", labels.statistics)}
    ${entry("more", labels.more, labels.about_more)}
  </div>`;
}

/** @param {Appearance} look */
export const voiceNote = ({ voice }) =>
  voice && !localVoice() ? html`<p class="quiet">${labels.no_voice}</p>` : nothing;

/** @param {SettingsSheet} settings @param {Appearance} look */
export const settingsBody = ({ choices, switches }, look) => html`
  ${fields(choices)}
  <div>${switches.map(toggle)}</div>
  ${voiceNote(look)}
  ${document.fullscreenEnabled ? html`<div class="links">${button("fullscreen", labels.full_screen, toggleFullScreen)}</div>` : nothing}`;

/** @param {SheetName[]} names */
function openers(names) {
  const { lessons, history, workshop, own_words, print_cards } = labels;
  /** @type {Record<string, string>} */
  const titles = { lesson: lessons, history, workshop, words: own_words, print: print_cards };
  return html`<div class="links">${names.map((name) => opener(name, titles[name]))}</div>`;
}

/** @param {More} more */
export const moreBody = ({ play, classroom }) => html`
  <h3>${labels.game_heading}</h3>
  <div class="links">
    ${opener("log", labels.log)}${opener("notebook", labels.notebook)}${opener("share", labels.share)}
  </div>
  <h3>${labels.more_heading}</h3>
  ${openers(play)}
  <h3>${labels.class_heading}</h3>
  ${openers(classroom)}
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
