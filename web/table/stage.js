// Draws the stage beside the pond: a request in large type, a pair, or the faces to pick from.

/** @import { Board, FaceOnOffer, SpokenLine, Stage } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { send } from "../door/send.js";
import { sends } from "../page/buttons.js";
import { avatar, icon, picture } from "../page/icons.js";
import { largeCard } from "./cards.js";

const SIGNS = { ask: icon("aim"), give: icon("yes"), deny: picture("fishing") };

/** @param {SpokenLine} line @param {Board} board */
function line({ seat, kind, to, parts }, { you, rivals }) {
  const [speaker, asked] = [seat, to].map((number) =>
    [you, ...rivals].find((each) => each.seat === number),
  );
  const words = parts.map(({ text, lang }) => html`<span lang=${lang || nothing}>${text}</span>`);
  return html`<p class="line" data-says=${kind}>
    ${speaker && avatar(speaker.avatar)}${parts.length ? html`<bdi translate="no">${words}</bdi>` : SIGNS[kind]}${asked && avatar(asked.avatar)}
  </p>`;
}

/** @param {FaceOnOffer} face @param {boolean} isFirst @param {unknown} cue */
const pick = (face, isFirst, cue) => html`<button
  type="button" class="pick" data-pick=${face.rank} aria-label=${face.label} aria-disabled=${face.refused} ?data-lead=${isFirst} ?data-next=${Boolean(cue)} @click=${() => send({ type: "pick", rank: face.rank })}
>${largeCard(face)}${cue}</button>`;

/** @param {Stage} stage @param {Board} board @param {unknown} finger */
const picker = ({ picks, wish }, { prompt, children }, finger) =>
  html`<div class="picks" role="group" aria-label=${prompt}>
    ${picks.map((face, place) => pick(face, !place, children?.helps_now && face.rank === wish ? finger : null))}
  </div>`;

/**
 * The announcements say the same to a screen reader. A child's tap has it said again.
 * @param {Board} board @param {unknown} [finger]
 */
export function stage(board, finger) {
  if (!board.stage) return nothing;
  const { cards, lines, picks, wish } = board.stage;
  return keyed(
    `${board.requests} ${wish}`,
    html`<div class="stage" ?data-picking=${picks.length > 0}>
      <div class="staged" aria-hidden="true">${cards.map(largeCard)}</div>
      ${lines.length ? html`<div class="lines" aria-hidden="true" @click=${board.children && board.waits_for !== "step" ? sends("say_last") : nothing}>${lines.map((each) => line(each, board))}</div>` : nothing}
      ${picks.length ? html`${icon("aim")}${picker(board.stage, board, finger)}` : nothing}
    </div>`,
  );
}
