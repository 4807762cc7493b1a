// Draws the table whole: the bar, the seats round the pond, the hand and the foot.

/** @import { Board, Plain, Screen } from "../door.d.ts" */
/** @import { Failure } from "../start/welcome.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { fullPage } from "../door/address.js";
import { send } from "../door/send.js";
import { childrenButton } from "../features/children/invitation.js";
import { tip } from "../features/hints/hints.js";
import { action, opens, sends } from "../page/buttons.js";
import { icon, picture } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { notice } from "../page/notices.js";
import { fill } from "../page/placeholders.js";
import { progress, welcome } from "../start/welcome.js";
import { endScreen } from "./end-screen.js";
import { hand } from "./hand.js";
import { cover, handsOnOffer, pausePanel } from "./overlays.js";
import { pond } from "./pond.js";
import { ownSeat, rivals } from "./seats.js";
import { recap, talk } from "./talk.js";

const LONG_SENTENCE = 72; // Characters. A longer one is set smaller, to keep to two lines.

/** @param {Plain["type"]} type @param {string} label @param {boolean} enabled */
const tool = (type, label, enabled) => html`<button
  type="button" class="tool" data-action=${type} aria-disabled=${!enabled} title=${label} @click=${sends(type)}
>${icon(type)}<span>${label}</span></button>`;

/** @param {string} where */
const wayBack = (where) => html`<button
  type="button" class="tool" data-action="usual" title=${labels.usual} @click=${sends("usual")}
>${icon("usual")}<span>${labels.way_back}</span></button><p class="where">${where}</p>`;

/** @param {Screen} screen */
function bar({ state, board, look: { offers } }) {
  const running = state !== "loading" && state !== "error";
  const playing = running && state !== "over";
  return html`<header class="bar">
    <h1 class=${offers.includes("title") && !board?.away ? nothing : "unseen"}>${picture("logo")}<span>${labels.title}</span></h1>
    ${board?.away ? wayBack(board.away) : nothing}
    ${offers.includes("full_page") ? html`<a class="tool away" href=${fullPage()} target="_blank" rel="noopener">${icon("away")}<span>${labels.full_page}</span></a>` : nothing}
    ${tool("hint", labels.hint, state === "ask")}
    ${board?.paused ? tool("resume", labels.resume, true) : tool("pause", labels.pause, playing)}
    ${tool("restart", labels.restart, running)}
    ${tool("new", labels.new_deal, running)}
    <button type="button" class="tool" data-action="open" data-sheet="menu" aria-haspopup="dialog" aria-label=${labels.menu} title=${labels.menu} @click=${opens("menu")}>${icon("menu")}</button>
  </header>`;
}

const skipGuide = () => send({ type: "choose", key: "guide", value: "off" });

/** @param {Board} board */
function prompt({ prompt, guide, wanted, waits_for }) {
  if (waits_for === "step") {
    return html`<div class="guide task"><p>${prompt}</p>${action("step", labels.go_on, { lead: true })}</div>`;
  }
  if (wanted) {
    return html`<div class="guide task">
      <p>${prompt}</p>
      <button type="button" class="button main go-fish" data-action="go-fish" @click=${sends("go_fish")}>${picture("fish")}${labels.go_fish}</button>
    </div>`;
  }
  if (guide) {
    return html`<div class="guide">
      <p><b>${guide.turn}</b> ${guide.text}</p>
      <button type="button" class="button" data-action="skip" aria-label=${labels.skip_guide} @click=${skipGuide}>${labels.skip}</button>
    </div>`;
  }
  return html`<p>${icon("down")}<span class="turn">${prompt}</span></p>`;
}

/** @param {Board} board @param {Screen} screen */
function footer(board, { look }) {
  const own = html`<b data-count="own-requests" translate="no">${board.own_requests}</b>`;
  const all = html`<b data-count="requests" translate="no">${board.requests}</b>`;
  return html`<footer class="foot">
    <p class="counters">
      <span>${board.progress}</span>
      <span>${fill(labels.requests, { own, all })}</span>
      <span><span class="unseen">${labels.time}</span> <b data-clock translate="no"></b></span>
    </p>
    <p class="footnote">${board.footnote} ${look.offers.includes("rules") ? html`<a class="to-rules" href="#rules">${labels.to_rules}</a>` : nothing}</p>
  </footer>`;
}

/** Any other table that is shown before Python is up has been played on. @param {Board} board @param {Screen["state"]} state */
const isOpening = (board, state) => state === "loading" && !board.requests && !board.covered;

// The hand is made afresh for each deal, because lit leaves a comment behind for each card gone.
/** @param {Board} board @param {Screen["state"]} state */
const table = (board, state) => html`<main
  class="table" data-rivals=${board.rivals.length} ?data-opening=${isOpening(board, state)} data-waits-for=${board.waits_for ?? nothing} ?data-tasks=${board.hands_on || board.step_by_step}
>
  ${rivals(board, state === "ask")}
  <div class="middle">
    ${pond(board)}${talk(board)}${recap(board)}${board.paused ? pausePanel() : nothing}
    ${board.offers_hands_on ? handsOnOffer(board) : nothing}
    ${board.invites_children ? childrenButton("invitation") : nothing}
  </div>
  <button type="button" class="sentence" data-action="open" data-sheet="log" aria-haspopup="dialog" @click=${opens("log")}>
    <span class="said ${board.sentence.length > LONG_SENTENCE ? "long" : ""}">${board.sentence}</span>${icon("log")}<span class="unseen">${labels.open_log}</span>
  </button>
  ${board.hint ? tip(board.hint) : nothing}
  ${ownSeat(board)}
  ${state === "loading" ? progress() : nothing}
  <div class="prompt">${prompt(board)}</div>
  ${keyed(board.deal, hand(board, state === "ask" || isOpening(board, state)))}
  ${board.result ? endScreen(board.result) : nothing}
  ${board.covered && !board.result ? cover(board) : nothing}
  <div class="for-the-ear">
    <button type="button" class="button" data-action="last" @click=${sends("say_last")}>${labels.say_last}</button>
    <button type="button" class="button" data-action="state" @click=${sends("say_state")}>${labels.say_state}</button>
  </div>
</main>`;

/** @param {Failure} [failure] */
const emptyTable = (failure) =>
  html`<main class="lobby"><div class="middle">${pond(null)}</div>${welcome(failure)}</main>`;

/** @param {Screen} screen @param {Failure} [failure] */
export const usualScreen = (screen, failure) => html`
  ${bar(screen)}
  ${screen.notices.length ? html`<aside class="notices" aria-label=${labels.notices}>${screen.notices.map(notice)}</aside>` : nothing}
  ${screen.board ? table(screen.board, screen.state) : emptyTable(failure)}
  ${screen.board ? footer(screen.board, screen) : nothing}`;
