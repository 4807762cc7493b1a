// Draws the table whole: the seats round the pond, the rack, and the visitor with their hand.

/** @import { Board, Screen } from "../door.d.ts" */
/** @import { Failure } from "../start/welcome.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { send } from "../door/send.js";
import { childrenButton } from "../features/children/invitation.js";
import { tip } from "../features/hints/hints.js";
import { action, sends } from "../page/buttons.js";
import { icon, picture } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { notices } from "../page/notices.js";
import { progress, welcome } from "../start/welcome.js";
import { bar, foot } from "./bar.js";
import { endScreen, standings } from "./end-screen.js";
import { hand } from "./hand.js";
import { cover, handsOnOffer, pausePanel } from "./overlays.js";
import { pond } from "./pond.js";
import { rack } from "./rack.js";
import { ownSeat, rivals } from "./seats.js";
import { stage } from "./stage.js";
import { bubble, recap, smallCards } from "./talk.js";

const skipGuide = () => send({ type: "choose", key: "guide", value: "off" });

/** The one line that says what to do. @param {Board} board */
const prompt = ({ prompt, guided, waits_for }) => html`<div class="prompt">
  <p>${prompt}</p>
  ${guided ? html`<button type="button" class="tool" data-action="skip" aria-label=${labels.skip_guide} title=${labels.skip_guide} @click=${skipGuide}>${icon("close")}</button>` : nothing}
  ${waits_for === "step" ? action("step", labels.go_on, { lead: true }) : nothing}
</div>`;

/** The visitor's bubble takes the place of the prompt, unless that has a task. @param {Board} board */
const own = (board) => html`<div class="own" data-seat=${board.you.seat}>
  ${ownSeat(board)}${smallCards(board.you, board)}
  ${board.you.says && !board.waits_for ? bubble(board.you, board) : prompt(board)}
  ${board.hint ? tip(board.hint) : nothing}
</div>`;

const goFish = () => html`<button
  type="button" class="button main go-fish" data-action="go-fish" @click=${sends("go_fish")}
>${picture("fish")}${labels.go_fish}</button>`;

/** Any other table that is shown before Python is up has been played on. @param {Board} board @param {Screen["state"]} state */
const isOpening = (board, state) => state === "loading" && !board.requests && !board.covered;

// The hand is made afresh for each deal, because lit leaves a comment behind for each card gone.
/** @param {Board} board @param {Screen["state"]} state */
const table = (board, state) => html`<main
  class="table" data-rivals=${board.rivals.length} .style=${`--rivals:${board.rivals.length}`} ?data-staged=${Boolean(board.stage && !board.result)} ?data-opening=${isOpening(board, state)} data-waits-for=${board.waits_for ?? nothing}
>
  ${board.result ? standings(board, board.result) : rivals(board, state === "ask")}
  ${recap(board)}
  <div class="middle">
    ${pond(board, html`<span>${labels.draw}</span>`)}
    ${board.result || board.covered ? nothing : stage(board)}
    ${board.paused ? pausePanel() : nothing}
    ${board.offers_hands_on ? handsOnOffer(board) : nothing}
    ${board.invites_children ? childrenButton("invitation") : nothing}
    ${state === "loading" ? progress() : nothing}
  </div>
  ${rack(board)}
  ${board.result ? endScreen(board.result) : own(board)}
  ${keyed(board.deal, hand(board, state === "ask" || isOpening(board, state)))}
  ${board.wanted ? goFish() : nothing}
  ${board.covered && !board.result ? cover(board) : nothing}
  <div class="for-the-ear">
    <button type="button" class="button" data-action="last" @click=${sends("say_last")}>${labels.say_last}</button>
    <button type="button" class="button" data-action="state" @click=${sends("say_state")}>${labels.say_state}</button>
  </div>
</main>`;

/** @param {Screen} screen @param {Failure} [failure] */
export const usualScreen = (screen, failure) => html`
  ${bar(screen)}
  ${notices(screen.notices)}
  ${screen.board ? table(screen.board, screen.state) : html`<main class="lobby">${welcome(failure)}</main>`}
  ${screen.board ? foot(screen.board, screen) : nothing}`;
