// Draws the hint, and the expert's second line.

/** @import { ExpertsLine, HintLine } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { opens, sends } from "../../page/buttons.js";
import { icon } from "../../page/icons.js";
import { labels } from "../../page/labels.js";

/** @param {ExpertsLine} line */
const expertsLine = ({ text, open }) => html`<button
  type="button" class="more" data-action="expert" aria-expanded=${open} @click=${sends("expert")}
>${icon(open ? "down" : "forward")}${labels.expert_differs}</button>${open ? html`<p>${text}</p>` : nothing}`;

/** @param {HintLine} hint */
export const tip = ({ text, expert }) => html`<div class="tip">
  ${icon("hint")}<div><p>${text}</p>${expert ? expertsLine(expert) : nothing}</div>
  <button type="button" class="tool" data-action="open" data-sheet="notebook" aria-haspopup="dialog" aria-label=${labels.notebook} title=${labels.notebook} @click=${opens("notebook")}>${icon("notebook")}</button>
</div>`;
