// Draws the menu, and its second page.

/** @import { DailyStatus, Menu, MenuSection, More, Screen, SheetName, WaitingGame } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { bareAddress } from "../../door/address.js";
import { send } from "../../door/send.js";
import { sent, sheet } from "../../forms/sheet-parts.js";
import { action, button, opener, opens, sends } from "../../page/buttons.js";
import { icon } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { fill } from "../../page/placeholders.js";
import { downloadGame } from "../backup/own-copy.js";
import { childrenButton } from "../children/invitation.js";
import { framed } from "../embed/host.js";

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
function menuBody(menu) {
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

/** @param {MenuSection} section */
const section = ({ heading, entries }) => html`<h3>${heading}</h3>
  <div class="links">${entries.map((each) => opener(each.sheet, each.label, each.icon))}</div>`;

/** @param {More} more */
const moreBody = ({ sections }) => html`
  ${sections.map(section)}
  <h3>${labels.take_heading}</h3>
  ${framed && origin === "null" ? html`<p class="quiet">${fill(labels.frame_may_block, { address: bareAddress() })}</p>` : nothing}
  <div class="links">
    ${opener("backup", labels.backup)}${button("keep", labels.keep, downloadGame)}
    ${opener("embed", labels.embed)}${opener("about", labels.about)}
  </div>`;

/** @param {Screen} screen */
export function menuSheet(screen) {
  return sheet("menu", labels.menu, menuBody(sent("menu", screen)));
}

/** @param {Screen} screen */
export function moreSheet(screen) {
  const open = sent("more", screen);
  return sheet("more", labels.more, open && moreBody(open), { from: "menu" });
}
