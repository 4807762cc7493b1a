// Draws the bar above the table, and the counts below it.

/** @import { Board, Plain, Screen } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { fullPage } from "../door/address.js";
import { todayButton } from "../features/daily/daily.js";
import { opens, sends } from "../page/buttons.js";
import { icon, picture } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { fill } from "../page/placeholders.js";

/** @param {Plain["type"]} type @param {string} label @param {boolean} enabled @param {string} [title] */
const tool = (type, label, enabled, title = label) => html`<button
  type="button" class="tool" data-action=${type} aria-disabled=${!enabled} title=${title} @click=${sends(type)}
>${icon(type)}<span>${label}</span></button>`;

/** @param {Screen} screen */
export function bar({ state, board, look: { offers } }) {
  const running = state !== "loading" && state !== "error";
  const name = board?.away && html`<span dir="auto">${board.away}</span>`;
  const where = board?.goal ? html`<span class="goal">${board.goal}</span>` : name;
  return html`<header class="bar">
    <h1 class=${offers.includes("title") && !board?.away ? nothing : "unseen"}>${picture("logo")}<span>${labels.title}</span></h1>
    ${board?.away ? tool("usual", labels.way_back, true, labels.usual) : nothing}
    ${offers.includes("full_page") ? html`<a class="tool away" href=${fullPage()} target="_blank" rel="noopener">${icon("away")}<span>${labels.full_page}</span></a>` : nothing}
    <p class="where">${where}</p>
    ${tool("hint", labels.hint, state === "ask")}
    ${board ? todayButton(board.week) : nothing}
    ${board?.paused ? tool("resume", labels.resume, true) : tool("pause", labels.pause, running && state !== "over")}
    ${tool("restart", labels.restart, running)}
    ${tool("new", labels.new, running, labels.new_deal)}
    <button type="button" class="tool" data-action="open" data-sheet="menu" aria-haspopup="dialog" aria-label=${labels.menu} title=${labels.menu} @click=${opens("menu")}>${icon("menu")}</button>
  </header>`;
}

/** @param {Board} board @param {Screen} screen */
export function foot(board, { look }) {
  const own = html`<b data-count="own-requests" translate="no">${board.own_requests}</b>`;
  const all = html`<b data-count="requests" translate="no">${board.requests}</b>`;
  return html`<footer class="foot">
    <p class="counters">
      <span>${fill(labels.requests, { own, all })}</span>
      <span>· <span class="unseen">${labels.time}</span> <b data-clock translate="no"></b></span>
    </p>
    <button type="button" data-action="open" data-sheet="log" aria-haspopup="dialog" @click=${opens("log")}>${labels.log}</button>
    ${look.offers.includes("rules") ? html`<a class="to-rules" href="#rules">${labels.to_rules}</a>` : nothing}
  </footer>`;
}
