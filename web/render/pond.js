// Draws the pond, with the last request and its answer on either side.

/** @import { Board, Bubble } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { labels } from "../labels.js";
import { fill } from "../placeholders.js";
import { backs, rankCard } from "./cards.js";
import { avatar, icon, picture } from "./icons.js";

const MOST_AFLOAT = 9;
const MARKS = { ask: html`<b>?</b>`, give: icon("yes"), deny: nothing };

/** @param {Bubble | undefined} said @param {number} request */
const bubble = (said, request) =>
  html`<div class="talk" aria-hidden="true">${
    said
      ? keyed(
          request,
          html`<div class="bubble ${said.kind}">
          <span class="sign">
            ${said.kind === "deny" ? picture("hook") : rankCard(said.rank)}${MARKS[said.kind]}
          </span>
          <span>${said.text}</span>
        </div>
        ${avatar(said.avatar)}`,
        )
      : nothing
  }</div>`;

/** @param {Board} board */
const afloat = ({ pond: count }) => html`
  <span class="afloat" data-place="pond">${backs(Math.min(count, MOST_AFLOAT))}</span>
  <p class="depth">${fill(labels.pond, { count: html`<b data-count="pond">${count}</b>` })}</p>`;

/** @param {Board | null} board */
export const pond = (board) => html`
  ${bubble(board?.talk[0], board?.requests ?? 0)}
  <div class="pond">${picture("water")}${board ? afloat(board) : nothing}</div>
  ${bubble(board?.talk[1], board?.requests ?? 0)}`;
