// Draws the children's screen, which a child who cannot read plays by its pictures.

/** @import { Board, ChildrensTable, Group, Screen, SeatPlate } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { pickRank } from "../../door/send.js";
import { opens, sends } from "../../page/buttons.js";
import { icon, picture } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { progress } from "../../start/welcome.js";
import { largeCard } from "../../table/cards.js";
import { character, fan } from "../../table/character.js";
import { heldCards } from "../../table/hand.js";
import { pond } from "../../table/pond.js";
import { plainRack } from "../../table/rack.js";
import { recap } from "../../table/talk.js";

/** @typedef {Board & {children: ChildrensTable}} ChildrensBoard */

/** It points at the next thing to touch, once that has waited a while. */
const finger = picture("finger");

/** @param {Group} group @param {ChildrensBoard} board @param {boolean} acts @param {boolean} asking */
function heldCard({ rank, cards, label }, { children, wanted, hint, new_cards }, acts, asking) {
  const isNext = acts && rank === (hint?.rank ?? children.next_card);
  return html`<button
    type="button"
    class="group"
    aria-label=${label}
    aria-disabled=${!(acts && (asking || wanted))}
    data-rank=${acts && asking ? rank : nothing}
    data-give=${acts && rank === wanted?.rank ? rank : nothing}
    ?data-hinted=${acts && rank === hint?.rank}
    ?data-next=${isNext}
    @click=${() => pickRank(rank, wanted)}
  >${heldCards(cards, new_cards)}${isNext ? finger : nothing}</button>`;
}

/** @param {number} seat @param {ChildrensBoard} board @param {boolean} asking */
function faceUp(seat, board, asking) {
  const acts = seat === board.you.seat;
  const groups = (acts ? board.hand : board.children.other_hand) ?? [];
  return html`<div class="hand-space seat-${seat}">
    <div class="hand" ?data-hand=${!seat} data-place="hand-${seat}" role="group" aria-label=${seat ? labels.their_hand : labels.your_hand} tabindex="-1">
      ${repeat(
        groups,
        (group) => group.rank,
        (group) => heldCard(group, board, acts, asking),
      )}
    </div>
  </div>`;
}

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
const goFish = ({ you, children }) => html`<button
  type="button" class="go-fish seat-${you.seat}" data-action="go-fish" ?data-next=${!children.next_card} @click=${sends("go_fish")}
>${picture("fishing")}<span>${labels.go_fish}</span>${children.next_card ? nothing : finger}</button>`;

/** @param {"resume" | "step"} type @param {string} label */
const goOn = (type, label) => html`<button
  type="button" class="big" data-action=${type} data-lead data-next aria-label=${label} @click=${sends(type)}
>${icon("resume")}${finger}</button>`;

/** Both are cheered, whoever has won. @param {SeatPlate[]} seats */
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

/** @param {ChildrensBoard} board @param {Screen} screen */
function table(board, { state, notices, sheet }) {
  const seats = [board.you, ...board.rivals].sort((a, b) => a.seat - b.seat);
  const [child, friend] = seats;
  const [asking, isOpen] = [state === "ask", Boolean(board.children.other_hand)];
  return html`<main
    class="table childrens" data-waits-for=${board.waits_for ?? nothing} ?data-open-hands=${isOpen} ?data-at-the-gate=${sheet?.name === "gate"} ?data-helps-now=${board.children.helps_now || Boolean(board.hint)}
  >
    <h1 class="unseen" aria-label=${labels.title}></h1>
    <div class="friend">
      ${player(friend, isOpen ? nothing : fan(friend))}
      ${isOpen ? keyed(board.deal, faceUp(1, board, asking)) : nothing}
      ${bubble(friend, board)}
    </div>
    <div class="middle">
      ${pond(board, finger)}
      ${state === "paused" ? goOn("resume", labels.resume) : nothing}
      ${board.waits_for === "step" ? goOn("step", labels.go_on) : nothing}
      ${state === "loading" ? progress() : nothing}
    </div>
    ${plainRack(board)}
    <div class="child">${player(child, nothing)}${bubble(child, board)}</div>
    ${keyed(board.deal, faceUp(0, board, asking))}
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
