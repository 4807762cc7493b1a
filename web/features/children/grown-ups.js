// Draws the grown-up's gate, and what lies behind it.

/** @import { Gate, GrownUps, Screen } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { fullPage } from "../../door/address.js";
import { send } from "../../door/send.js";
import { closeSheets } from "../../forms/dialogs.js";
import { fields, toggles } from "../../forms/fields.js";
import { announcer, sent, sheet, status } from "../../forms/sheet-parts.js";
import { action, atTheTable, opener } from "../../page/buttons.js";
import { byId } from "../../page/dom.js";
import { icon, picture } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { notice } from "../../page/notices.js";
import { voiceNote } from "../choices/settings.js";
import { waitingGame } from "../menu/menu.js";

const answer = () =>
  send({ type: "unlock", text: /** @type {HTMLInputElement} */ (byId("gate-answer")).value });

/** @param {KeyboardEvent} event */
function answerOnEnter(event) {
  if (event.key !== "Enter") return;
  event.preventDefault(); // Or it would go on to press whatever has the focus next.
  answer();
}

// The way back comes first, so that it has the focus, and no keyboard rises under a child's hand.
/** @param {Gate | null} gate */
const gateDialog = (gate) => html`<dialog id="gate" class="sheet" aria-label=${labels.grown_ups}>
  ${
    gate
      ? html`<button type="button" class="big" data-action="close" data-next aria-label=${labels.gate_back} @click=${closeSheets}>${icon("resume")}${picture("finger")}</button>
        <h2>${icon("gate")}${labels.grown_ups}</h2>
        <label for="gate-answer">${labels.gate_task} <b data-gate-question>${gate.question}</b></label>
        <div class="row">
          <input id="gate-answer" inputmode="numeric" autocomplete="off" @keydown=${answerOnEnter}>
          <button type="button" class="button" data-action="unlock" aria-label=${labels.gate_go} @click=${answer}>${icon("forward")}</button>
        </div>`
      : nothing
  }${announcer}
</dialog>`;

/** Drawn even while closed, since page hooks promise these buttons. @param {Screen} screen */
const gameButtons = ({ state, look }) => html`<h3>${labels.game_heading}</h3>
  <div class="links">
    ${state === "ask" ? atTheTable("hint", labels.hint) : nothing}
    ${state === "ask" || state === "wait" ? atTheTable("pause", labels.pause) : nothing}
    ${state === "over" ? action("review", labels.review) : nothing}
    ${action("restart", labels.restart)}${opener("help", labels.help)}
    ${look.offers.includes("full_page") ? html`<a class="button" href=${fullPage()} target="_blank" rel="noopener">${icon("away")}${labels.full_page}</a>` : nothing}
  </div>`;

/** @param {GrownUps} choices @param {Screen} screen */
const settings = ({ choices, switches, can_leave, whose, waiting }, { notices, look }) => html`
  ${notices.map(notice)}
  ${can_leave ? html`<div class="entries">${action("usual", labels.leave_children)}${waiting.map(waitingGame)}</div>` : nothing}
  <p class="quiet">${whose}</p>
  ${fields(choices)}
  ${toggles(switches)}
  ${voiceNote(look)}`;

/** @param {Screen} screen */
export function grownUpsSheets(screen) {
  if (!screen.look.children) return nothing;
  const open = sent("grown_ups", screen);
  const body = html`${open && settings(open, screen)}${gameButtons(screen)}`;
  const foot = html`<div class="sheet-foot">${status(open?.pending ?? null)}${action("new", labels.new_deal, { main: true })}</div>`;
  return html`${gateDialog(sent("gate", screen))}
    ${sheet("grown_ups", labels.grown_ups, body, { foot })}`;
}
