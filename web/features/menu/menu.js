// Draws the menu, and the page of what few people need.

/** @import { Menu, MenuEntry, Screen, WaitingGame } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { bareAddress } from "../../door/address.js";
import { send } from "../../door/send.js";
import { sent, sheet } from "../../forms/sheet-parts.js";
import { action, atTheTable, button, opener } from "../../page/buttons.js";
import { icon } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { fill } from "../../page/placeholders.js";
import { downloadGame } from "../backup/own-copy.js";
import { childrenButton } from "../children/invitation.js";
import { framed } from "../embed/host.js";

/** @param {MenuEntry} entry */
const entry = ({ sheet: name, label }) => opener(name, label);

/** It deals at once, or when today's is done shows the result. @param {Menu} menu */
const dailyEntry = ({ daily_is_done }) =>
  daily_is_done ? opener("daily", labels.daily) : action("daily", labels.daily);

/** @param {WaitingGame} game */
export const waitingGame = ({ origin, label, note }) => html`<button
  type="button" class="button" data-action="go" data-origin=${origin} @click=${() => send({ type: "go", origin })}
>${icon("resume")}<span>${label} <small>${note}</small></span></button>`;

/** @param {string} heading @param {unknown} entries */
const part = (heading, entries) => html`<h3>${heading}</h3><div class="tiles">${entries}</div>`;

/** A phone's bar has no room for Pause and Restart. @param {Menu} menu @param {Screen["state"]} state */
const thisGame = (menu, state) => [
  state === "ask" || state === "wait" ? atTheTable("pause", labels.pause) : nothing,
  action("restart", labels.restart),
  menu.this_game.map(entry),
];

/** @param {Menu} menu */
const forPlayers = (menu) => [
  dailyEntry(menu),
  menu.for_players.map(entry),
  menu.offers_children ? childrenButton("") : nothing,
];

/** @param {Menu} menu @param {Screen} screen */
const menuBody = (menu, { state }) => html`
  ${menu.offers_usual || menu.waiting.length ? html`<div class="entries">${menu.offers_usual ? action("usual", labels.usual) : nothing}${menu.waiting.map(waitingGame)}</div>` : nothing}
  ${part(labels.game_heading, thisGame(menu, state))}
  <p class="quiet">${menu.small_print}</p>
  ${part(labels.for_players, forPlayers(menu))}
  ${part(labels.for_teachers, menu.for_teachers.map(entry))}
  ${opener("extras", labels.extras)}`;

/** Without a menu from Python, it has only what the page can do alone. @param {Screen} screen */
export function menuSheet(screen) {
  const open = sent("menu", screen);
  const alone = html`<div class="links">${opener("help", labels.help)}</div>`;
  return sheet("menu", labels.menu, open ? menuBody(open, screen) : alone);
}

const extrasBody = () => html`
  ${framed && origin === "null" ? html`<p class="quiet">${fill(labels.frame_may_block, { address: bareAddress() })}</p>` : nothing}
  <div class="entries">
    ${opener("backup", labels.backup)}${button("keep", labels.keep, downloadGame)}
    ${opener("embed", labels.embed)}${opener("about", labels.about)}
  </div>`;

/** @param {Screen} screen */
export const extrasSheet = (screen) =>
  sheet("extras", labels.extras, sent("extras", screen) && extrasBody(), { from: "menu" });
