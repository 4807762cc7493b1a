// Draws the deal of the day's dialog.

/** @import { DailySheet, Screen } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { copyBox } from "../../forms/copy-box.js";
import { sent, sheet } from "../../forms/sheet-parts.js";
import { action } from "../../page/buttons.js";
import { labels } from "../../page/labels.js";

/** @param {DailySheet} daily */
const dailyBody = ({ status, result }) => html`
  <p>${status.text}</p>
  ${result ? copyBox(result, labels.daily_result) : nothing}
  <div class="links">${action("daily", labels.play_daily)}</div>`;

/** @param {Screen} screen */
export function dailySheet(screen) {
  const open = sent("daily", screen);
  return sheet("daily", labels.daily, open && dailyBody(open), { from: "menu" });
}
