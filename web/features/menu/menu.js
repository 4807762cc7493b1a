// Draws the menu.

/** @import { DailyStatus, Menu, MenuEntry, Screen, WaitingGame } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { bareAddress } from "../../door/address.js";
import { send } from "../../door/send.js";
import { sent, sheet } from "../../forms/sheet-parts.js";
import { action, atTheTable, button, opener, opens, sends } from "../../page/buttons.js";
import { icon } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { fill } from "../../page/placeholders.js";
import { downloadGame } from "../backup/own-copy.js";
import { childrenButton } from "../children/invitation.js";
import { framed } from "../embed/host.js";

/** @param {MenuEntry} entry */
const entry = ({ sheet: name, label }) => opener(name, label);

/** It deals at once, or when today's is done shows the result. @param {DailyStatus} daily */
const dailyEntry = ({ done, text }) => html`<button
  type="button" class="button" data-action=${done ? "open" : "daily"} data-sheet=${done ? "daily" : nothing} @click=${done ? opens("daily") : sends("daily")}
>${icon("daily")}<span>${labels.daily} <small>${text}</small></span></button>`;

/** @param {WaitingGame} game */
export const waitingGame = ({ origin, label, note }) => html`<button
  type="button" class="button" data-action="go" data-origin=${origin} @click=${() => send({ type: "go", origin })}
>${icon("resume")}<span>${label} <small>${note}</small></span></button>`;

/** @param {string} kind @param {string} heading @param {unknown} contents */
const part = (kind, heading, contents) =>
  html`<div class="part ${kind}"><h3>${heading}</h3>${contents}</div>`;

/** @param {Menu} menu @param {Screen["state"]} state */
const thisGame = (menu, state) => html`<div class="links">
    ${state === "ask" || state === "wait" ? atTheTable("pause", labels.pause) : nothing}
    ${action("restart", labels.restart)}${menu.this_game.map(entry)}
  </div>
  <p class="quiet">${menu.small_print}</p>`;

/** @param {Menu} menu */
const forPlayers = (menu) => html`<div class="links">
  ${menu.offers_usual ? action("usual", labels.usual) : nothing}
  ${menu.waiting.map(waitingGame)}
  ${dailyEntry(menu.daily)}
  ${menu.for_players.map(entry)}
  ${menu.offers_children ? childrenButton("") : nothing}
</div>`;

const theRest = () => html`
  ${framed && origin === "null" ? html`<p class="quiet">${fill(labels.frame_may_block, { address: bareAddress() })}</p>` : nothing}
  <div class="links">
    ${opener("backup", labels.backup)}${button("keep", labels.keep, downloadGame)}
    ${opener("embed", labels.embed)}${opener("about", labels.about)}
  </div>`;

/** @param {Menu} menu @param {Screen} screen */
const menuBody = (menu, { state }) => html`
  ${part("this-game", labels.game_heading, thisGame(menu, state))}
  ${part("for-players", labels.for_players, forPlayers(menu))}
  ${part("for-teachers", labels.for_teachers, html`<div class="links">${menu.for_teachers.map(entry)}</div>`)}
  ${part("the-rest", labels.take_heading, theRest())}`;

/** Without a menu from Python, it has only what the page can do alone. @param {Screen} screen */
export function menuSheet(screen) {
  const open = sent("menu", screen);
  const alone = html`<div class="links">${opener("help", labels.help)}</div>`;
  return sheet("menu", labels.menu, open ? menuBody(open, screen) : alone);
}
