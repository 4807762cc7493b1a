// Draws the help.

/** @import { Help, Screen } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { items, sent, sheet, terms } from "../../forms/sheet-parts.js";
import { opener } from "../../page/buttons.js";
import { labels, texts } from "../../page/labels.js";

/** @param {Help} help @param {boolean} offersLessons */
const helpBody = (help, offersLessons) => html`
  ${offersLessons ? html`<div class="links">${opener("lesson", labels.lessons)}</div>` : nothing}
  <h3>${help.title}</h3>${terms(help.glance, "facts")}
  <h3>${labels.the_rules}</h3><ol>${items(help.rules)}</ol>
  <h3>${labels.example}</h3><p>${help.example}</p>
  <h3>${labels.tips}</h3><ul>${items(help.tips)}</ul>
  <h3>${labels.expert_tips}</h3><ul>${items(help.expert_tips)}</ul>
  <h3>${labels.questions}</h3>${terms(help.questions, "answers")}
  <h3>${labels.keys}</h3>${terms(help.keys, "facts")}
  <h3>${labels.good_to_know}</h3><p>${help.small_print}</p>`;

/** @param {Screen} screen */
export function helpSheet(screen) {
  const help = sent("help", screen)?.help;
  const body = helpBody(help ?? texts.help, Boolean(help) && !screen.look.children);
  return sheet("help", labels.help, body, { from: "menu" });
}
