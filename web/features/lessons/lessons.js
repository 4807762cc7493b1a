// Draws a lesson.

/** @import { Group, LessonSheet, Screen } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { send } from "../../door/send.js";
import { sent, sheet } from "../../forms/sheet-parts.js";
import { action, button } from "../../page/buttons.js";
import { find } from "../../page/dom.js";
import { icon } from "../../page/icons.js";
import { labels } from "../../page/labels.js";
import { card } from "../../table/cards.js";

/** A click handler that opens a lesson. @param {number} number */
export const turnsToLesson = (number) => () => {
  send({ type: "lesson", number });
  find("#lesson .body")?.scrollTo({ top: 0 });
};

/** @param {LessonSheet} lesson */
const chooser = ({
  titles,
  number: onShow,
}) => html`<div class="row" role="group" aria-label=${labels.lessons}>
  ${titles.map(
    (title, number) => html`<button
      type="button" class="button ${number === onShow ? "main" : ""}" data-action="lesson" aria-current=${number === onShow} title=${title} @click=${turnsToLesson(number)}
    >${number + 1}<span class="unseen">: ${title}</span></button>`,
  )}
</div>`;

/** @param {Group} group @param {LessonSheet} lesson */
function answerButton({ rank, cards, label }, { attempt, faces }) {
  const mark = attempt?.right ? "yes" : "close";
  return html`<button type="button" class="answer" data-action="attempt" @click=${() => send({ type: "attempt", rank })}>
    <span class="unseen">${label}</span>
    ${cards.map((each) => card(each, { faces }))}
    ${attempt?.rank === rank ? html`<span class="flag">${icon(mark)}</span>` : nothing}
  </button>`;
}

/** @param {LessonSheet} lesson */
const lessonBody = (lesson) => html`
  ${chooser(lesson)}
  <h3>${lesson.heading}</h3>
  <p>${lesson.situation}</p>
  <p class="quiet" id="latest-requests">${labels.latest_requests}</p>
  <ol aria-labelledby="latest-requests">${lesson.recent.map((line) => html`<li>${line}</li>`)}</ol>
  <div class="links">${action("play_lesson", labels.play_lesson)}</div>
  <p class="quiet">${labels.lessons_never_count}</p>`;

/** The hand comes last, so that no answer moves it. @param {LessonSheet} lesson */
function lessonFoot(lesson) {
  const { attempt, hand, number, titles } = lesson;
  const hasNext = attempt?.right && number + 1 < titles.length;
  return html`<div class="sheet-foot">
    <p class=${attempt?.right ? "right" : nothing}>${attempt?.text ?? labels.your_answer}</p>
    ${hasNext ? button("forward", labels.next_lesson, turnsToLesson(number + 1), { main: true }) : nothing}
    <div class="row" role="group" aria-label=${labels.your_answer}>${hand.map((group) => answerButton(group, lesson))}</div>
  </div>`;
}

/** @param {Screen} screen */
export function lessonSheet(screen) {
  const open = sent("lesson", screen);
  const foot = open && lessonFoot(open);
  return sheet("lesson", labels.lessons, open && lessonBody(open), {
    from: open?.opened_from,
    foot,
  });
}
