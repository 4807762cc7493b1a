// Draws the deal of the day: the last seven days, the buttons that show them, and its dialog.

/** @import { Board, DailySheet, DailyStatus, PastDay, Screen } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { copyBox } from "../../forms/copy-box.js";
import { sent, sheet } from "../../forms/sheet-parts.js";
import { action, opens } from "../../page/buttons.js";
import { icon, picture } from "../../page/icons.js";
import { labels } from "../../page/labels.js";

/** In the bar, where each day is a dot. @param {Board["week"]} week */
export const todayButton = (week) => html`<button
  type="button" class="tool" data-action="open" data-sheet="daily" aria-haspopup="dialog" title=${labels.daily} @click=${opens("daily")}
>${icon("daily")}<span class="dotted">${labels.today}<span class="dots">${week.map((outcome) => html`<i data-outcome=${outcome ?? nothing}></i>`)}</span></span></button>`;

/** @param {PastDay} day */
function stone({ outcome }) {
  const mark = outcome === "won" ? picture("crown") : icon("yes");
  return html`<i class="stone" data-outcome=${outcome ?? nothing}>${outcome ? mark : nothing}</i>`;
}

/** @param {PastDay[]} week */
const days = (week) =>
  html`<span class="days" aria-hidden="true">${week.map((each) => html`<span>${stone(each)}${each.weekday[0]}</span>`)}</span>`;

/** On the end screen. @param {DailyStatus} daily */
export const weekButton = ({ text, week }) => html`<button
  type="button" class="button week" data-action="open" data-sheet="daily" aria-haspopup="dialog" @click=${opens("daily")}
>
  <span>${labels.daily}<span class="unseen">${text}</span></span>
  ${days(week)}
</button>`;

/** @param {DailySheet} daily */
const dailyBody = ({ status, result }) => html`
  <p>${status.text}</p>
  ${result ? copyBox(result, labels.daily_result) : nothing}
  <div class="links">${action("daily", labels.play_daily, { main: !status.done })}</div>
  <h3>${labels.last_seven_days}</h3>
  ${days(status.week)}
  ${status.week.filter((each) => each.label).map((each) => html`<p><b>${each.weekday}</b> ${each.label}</p>`)}`;

/** @param {Screen} screen */
export function dailySheet(screen) {
  const open = sent("daily", screen);
  return sheet("daily", labels.daily, open && dailyBody(open), { from: "menu" });
}
