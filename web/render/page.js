// Draws a whole screen.

/** @import { Board, Screen } from "../types.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { embedded, fullPage } from "../address.js";
import { hand } from "./hand.js";
import { icon, picture } from "./icons.js";
import { childrenButton } from "./menu.js";
import { cover, ending, notice, overlay, progress, tip, welcome } from "./overlays.js";
import { pond } from "./pond.js";
import { ownSeat, rivals } from "./seats.js";
import { sheets } from "./sheets.js";

/** @param {string} action @param {string} label @param {boolean} enabled */
const tool = (action, label, enabled) => html`<button
  type="button" class="tool" data-action=${action} aria-disabled=${!enabled} title=${label}
>${icon(action)}<span>${label}</span></button>`;

/** @param {Screen} screen */
function bar({ state, board }) {
  const running = state !== "loading" && state !== "error";
  const playing = running && state !== "over";
  return html`<header class="bar">
    <h1 class=${embedded ? "unseen" : nothing}>${picture("logo")}<span>Go Fish</span></h1>
    ${embedded ? html`<a class="tool away" href=${fullPage()} target="_blank" rel="noopener">${icon("away")}<span>Full page</span></a>` : nothing}
    ${tool("hint", "Hint", state === "ask")}
    ${board?.paused ? tool("resume", "Resume", true) : tool("pause", "Pause", playing)}
    ${tool("restart", "Restart", running)}
    ${tool("new", "New deal", running)}
    <button type="button" class="tool" data-action="open" data-sheet="menu" aria-haspopup="dialog" aria-label="Menu" title="Menu">${icon("menu")}</button>
  </header>`;
}

/** @param {Board} board */
const prompt = ({ prompt, guide }) =>
  guide && !embedded
    ? html`<div class="guide">
        <p><b>${prompt.split(":")[0]}.</b> ${guide}</p>
        <button type="button" class="button" data-action="choose" data-key="guide" data-value="off">Skip<span class="unseen"> the guide</span></button>
      </div>`
    : html`<p>${icon("down")}<span class="turn">${prompt}</span></p>`;

// The hand is made afresh for each deal, because lit leaves a comment behind for each card gone.
/** @param {Board} board @param {Screen} screen */
const table = (board, { state, menu }) => html`<main class="table">
  ${rivals(board)}
  <div class="middle">
    ${pond(board)}${overlay(board)}
    ${board.requests || embedded || !menu || menu.forChildren ? nothing : childrenButton("invitation")}
  </div>
  <button type="button" class="sentence" data-action="open" data-sheet="log" aria-haspopup="dialog">
    <span class="said ${board.sentence.length > 72 ? "long" : ""}">${board.sentence}</span>${icon("log")}<span class="unseen">Open the game log.</span>
  </button>
  ${board.hint ? tip(board.hint) : nothing}
  ${ownSeat(board)}
  <div class="prompt">${state === "loading" ? progress : prompt(board)}</div>
  ${keyed(board.deal, hand(board.hand, board.you.seat))}
  ${board.result ? ending(board.result) : board.covered ? cover(board) : nothing}
  <div class="for-the-ear">
    <button type="button" class="button" data-action="last">Say the last exchange</button>
    <button type="button" class="button" data-action="state">Say the state of the table</button>
  </div>
</main>
<footer class="foot">
  <p class="counters">
    <span>${board.progress}</span>
    <span>Requests: <b data-count="own-requests">${board.ownRequests}</b> yours, <b data-count="requests">${board.requests}</b> in all</span>
    <span><span class="unseen">Time</span> <b data-clock></b></span>
  </p>
  <p class="footnote">${board.footnote}</p>
</footer>`;

/** @param {Screen} screen */
const emptyTable = (screen) =>
  html`<main class="lobby"><div class="middle">${pond(null)}</div>${welcome(screen)}</main>`;

/** @param {Screen} screen */
export const page = (screen) => html`
  ${bar(screen)}
  ${screen.notices.length ? html`<aside class="notices" aria-label="Notices">${screen.notices.map(notice)}</aside>` : nothing}
  ${screen.board ? table(screen.board, screen) : emptyTable(screen)}
  ${sheets(screen)}`;
