// Draws what the seats say: a bubble at each that speaks, and the recap when the turn returns.

/** @import { Board, Bubble, RecapLine, SeatPlate } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { avatar, icon, picture } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { isAWord, rankCard, rankTile } from "./cards.js";

const MARKS = { ask: html`<b>?</b>`, give: icon("yes"), deny: nothing };
const OUTCOMES = { hit: icon("yes"), miss: icon("close"), lucky: picture("fish") };

/** A word is in the bubble's own text, and would not fit so small a card. @param {string} rank */
const shown = (rank) => (isAWord(rank) ? nothing : rankCard(rank));

/** @param {Bubble} said */
const bubble = ({
  kind,
  rank,
  text,
}) => html`<div class="bubble ${kind} ${isAWord(rank) ? "worded" : ""}">
  <span class="sign">${kind === "deny" ? picture("hook") : shown(rank)}${MARKS[kind]}</span>
  <span class="words" data-fitted>${text}</span>
</div>`;

/** The space at one seat. @param {SeatPlate} seat @param {Board} board */
function spot({ seat, avatar: look }, { talk: bubbles, requests }) {
  const said = bubbles.find((each) => each.seat === seat);
  const roles = { spot: true, asker: seat === bubbles[0].seat, asked: seat === bubbles[0].to };
  return html`<div class=${classMap(roles)} data-spot=${seat}>
    ${said ? keyed(requests, bubble(said)) : html`<span class="anchor">${avatar(look)}</span>`}
  </div>`;
}

/** The sentence under the pond says the same to a screen reader. @param {Board} board */
export function talk(board) {
  const [request] = board.talk;
  if (!request) return nothing;
  const place = board.rivals.findIndex(({ seat }) => seat === request.seat || seat === request.to);
  return html`<div class="talk" data-seats=${board.rivals.length} aria-hidden="true">
    <svg class="pointer-line">
      <marker id="arrowhead" viewBox="0 0 8 8" refX="6" refY="4" markerWidth="4.5" markerHeight="4.5" orient="auto"><path d="M0 0l8 4-8 4z"></path></marker>
      <path class="halo"></path><path marker-end="url(#arrowhead)"></path>
    </svg>
    <div class="theirs">${board.rivals.map((seat) => spot(seat, board))}</div>
    <div class="yours ${place < board.rivals.length / 2 ? "facing-left-seat" : ""}">${spot(board.you, board)}</div>
  </div>`;
}

/** @param {RecapLine} line @param {Board} board */
function recapLine({ seat, target, rank, outcome, got, outcome_text, books, sentence }, board) {
  /** @param {number} number */
  function who(number) {
    const plate = board.rivals.find((each) => each.seat === number) ?? board.you;
    return html`<span class="party">${avatar(plate.avatar)}<bdi data-fitted>${plate.name}</bdi></span>`;
  }
  const laid = books.filter((each) => each !== rank || !isAWord(rank)); // No room for a word twice.
  return html`<li class="${outcome} ${target === board.you.seat ? "of-you" : ""}" title=${sentence}>
    <span class="unseen">${sentence}</span>
    <span class="line" aria-hidden="true">
      ${who(seat)}${icon("forward")}${who(target)}${rankTile(rank)}
      <span class="outcome">
        ${OUTCOMES[outcome]}<b>${outcome === "hit" ? got : nothing}</b><span>${outcome_text}</span>
        ${laid.length ? html`<span class="books">${laid.map(rankTile)}</span>` : nothing}
      </span>
    </span>
  </li>`;
}

/** @param {Board} board */
export const recap = (board) =>
  board.recap.length
    ? html`<section class="recap">
        <h2 id="recap-title">${labels.recap}</h2>
        <ol data-recap tabindex="0" aria-labelledby="recap-title">${board.recap.map((line) => recapLine(line, board))}</ol>
      </section>`
    : nothing;
