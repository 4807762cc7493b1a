// Draws what lies over the table: the pause, the cover, and the offer of hands-on play.

/** @import { Board } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { send } from "../door/send.js";
import { action } from "../page/buttons.js";
import { avatar, icon } from "../page/icons.js";
import { labels } from "../page/labels.js";
import { fill } from "../page/placeholders.js";
import { backs } from "./cards.js";

export const pausePanel = () => html`<section class="pause" aria-label=${labels.paused}>
  <h2>${labels.paused}</h2>${action("resume", labels.resume, { lead: true })}
</section>`;

/** A newcomer's first chance to choose hands-on play. @param {Board} board */
export function handsOnOffer({ hands_on }) {
  const choose = () => send({ type: "choose", key: "hands_on", value: hands_on ? "off" : "on" });
  return html`<button type="button" class="button invitation hands-on" data-action="hands-on" aria-pressed=${hands_on} @click=${choose}>${icon(hands_on ? "yes" : "hand")}<span>${labels.hands_on}</span></button>`;
}

/** In place of a hand that its owner has not uncovered. @param {Board} board */
export const cover = ({ you, waits_for }) => html`<span class="face-down">${backs(you.cards)}</span>
  ${
    waits_for === "person"
      ? html`<section class="cover" aria-label=${labels.pass_device}>
          <h2>${avatar(you.avatar)}<span>${fill(labels.pass_to, { name: html`<bdi>${you.name}</bdi>` })}</span></h2>
          ${action("uncover", labels.uncover, { lead: true })}
        </section>`
      : nothing
  }`;
