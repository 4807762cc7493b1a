// Draws the children's screen, which a child who cannot read plays by its pictures.

/** @import { Board, Screen, SeatPlate } from "../../door.d.ts" */
/** @import { ChildrensBoard } from "./face-up.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { opens, sends } from "../../page/buttons.js";
import { icon, picture } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { progress } from "../../start/welcome.js";
import { largeCard } from "../../table/cards.js";
import { character, fan } from "../../table/character.js";
import { pond } from "../../table/pond.js";
import { plainRack } from "../../table/rack.js";
import { stage } from "../../table/stage.js";
import { recap } from "../../table/talk.js";
import { circle } from "./circle.js";
import { faceUp, finger } from "./face-up.js";

/** Their pairs are in the rack. @param {SeatPlate} seat @param {unknown} held */
const player = (seat, held) => html`<div
  class="seat ${seat.on_turn ? "on-turn" : ""}" role="img" aria-label="${seat.name}. ${seat.label}" @click=${sends("say_last")}
>${character(seat, held)}</div>`;

/** A tap on it, or on a player, has it said again. @param {SeatPlate} seat @param {Board} board */
function bubble({ says }, { requests }) {
  if (!says) return nothing;
  const shown =
    says.kind === "deny"
      ? picture("fishing")
      : html`${largeCard(says)}${icon(says.kind === "ask" ? "aim" : "yes")}`;
  return keyed(
    requests,
    html`<div class="says ${says.kind}" aria-hidden="true" @click=${sends("say_last")}>${shown}</div>`,
  );
}

/** @param {ChildrensBoard} board */
const goFish = ({ children }) => html`<button
  type="button" class="go-fish" data-action="go-fish" ?data-next=${!children.next_card} @click=${sends("go_fish")}
>${picture("fishing")}<span>${labels.go_fish}</span>${children.next_card ? nothing : finger}</button>`;

/** @param {"resume" | "step"} type @param {string} label */
const goOn = (type, label) => html`<button
  type="button" class="big" data-action=${type} data-lead data-next aria-label=${label} @click=${sends(type)}
>${icon("resume")}${finger}</button>`;

/** All are cheered, whoever has won. @param {SeatPlate[]} seats */
const ending = (
  seats,
) => html`<div class="friends">${picture("cheer")}${seats.map((seat) => character(seat))}${picture("cheer")}</div>
<section class="cheers" aria-label=${labels.result}>
  <h2>${labels.well_played}</h2>
  <button type="button" class="big again" data-action="new" data-lead data-next @click=${sends("new")}>
    ${icon("restart")}<span>${labels.play_again}</span>${finger}
  </button>
</section>`;

/** @param {boolean} hasNews A notice waits behind it. */
const gateButton = (hasNews) => html`<button
  type="button" class="tool gate" data-action="open" data-sheet="gate" aria-haspopup="dialog" @click=${opens("gate")}
>${icon("gate")}<span>${labels.grown_ups}</span>${hasNews ? html`<i role="img" aria-label=${labels.notices}></i>` : nothing}</button>`;

/** What scripts and screen readers have on any table, and a child has no use for. @param {Board} board */
const unshown = (board) => html`
  <div class="for-the-ear">
    <button type="button" class="button" data-action="last" aria-label=${labels.say_last} @click=${sends("say_last")}>${icon("log")}</button>
    <button type="button" class="button" data-action="state" aria-label=${labels.say_state} @click=${sends("say_state")}>${icon("about")}</button>
  </div>
  <b hidden data-count="requests">${board.requests}</b>
  <div hidden>${recap(board)}</div>`;

/** @param {ChildrensBoard} board @param {boolean} asking @param {unknown} middle */
const againstTheComputer = (board, asking, middle) => html`
  <div class="friend">${player(board.rivals[0], fan(board.rivals[0]))}${bubble(board.rivals[0], board)}</div>
  ${middle}
  <div class="child">${player(board.you, nothing)}${bubble(board.you, board)}</div>
  ${faceUp(board.you, board.hand, board, asking)}`;

/** @param {ChildrensBoard} board @param {Screen} screen */
function table(board, { state, notices, sheet }) {
  const seats = [board.you, ...board.rivals].sort((a, b) => a.seat - b.seat);
  const [asking, isAGroup] = [state === "ask", Boolean(board.children.open_hands)];
  const middle = html`<div class="middle">
      ${pond(board, finger)}
      ${stage(board, finger)}
      ${state === "paused" ? goOn("resume", labels.resume) : nothing}
      ${board.waits_for === "step" ? goOn("step", labels.go_on) : nothing}
      ${state === "loading" ? progress() : nothing}
    </div>
    ${plainRack(board)}`;
  return html`<main
    class="table childrens ${isAGroup ? "circle" : ""}" data-people=${seats.length} data-waits-for=${board.waits_for ?? nothing} ?data-staged=${Boolean(board.stage)} ?data-at-the-gate=${sheet?.name === "gate"} ?data-helps-now=${board.children.helps_now || Boolean(board.hint)}
  >
    <h1 class="unseen" aria-label=${labels.title}></h1>
    ${isAGroup ? html`${circle(seats, board, asking)}${middle}` : againstTheComputer(board, asking, middle)}
    ${board.wanted ? goFish(board) : nothing}
    ${state === "over" ? ending(seats) : nothing}
    ${unshown(board)}
    ${state === "loading" ? nothing : gateButton(notices.length > 0)}
  </main>`;
}

/** @param {Screen} screen */
export function childrensScreen(screen) {
  const { board } = screen;
  if (board?.children) return table({ ...board, children: board.children }, screen);
  return html`<main class="lobby childrens">${progress()}</main>`;
}
