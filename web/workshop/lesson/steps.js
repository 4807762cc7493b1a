// Draws the step that the pupil is at.

/** @import { Lesson } from "./lesson.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { byId } from "../../page/dom.js";
import { fillText } from "../../page/placeholders.js";
import { labels, texts } from "../build.js";
import { button, withCode } from "../controls.js";

/** @param {Lesson} lesson @param {number} step */
function goTo(lesson, step) {
  lesson.progress.goTo(step);
  lesson.update();
  byId("step-title").focus();
}

/** @param {Lesson} lesson */
function stones(lesson) {
  const { step, reached } = lesson.progress;
  return html`<ol class="stones">${texts.steps.map(({ title }, place) => {
    const isReached = reached.includes(place);
    const name = fillText(isReached ? labels.step_reached : labels.step, {
      number: place + 1,
      title,
    });
    return html`<li><button type="button" data-step=${place + 1} class=${isReached ? "reached" : ""}
      aria-label=${name} aria-current=${place === step ? "step" : nothing}
      @click=${() => goTo(lesson, place)}>${isReached ? "✓" : place + 1}</button></li>`;
  })}</ol>`;
}

/** @param {Lesson} lesson */
function help(lesson) {
  const { hint, solution } = texts.steps[lesson.progress.step];
  function use() {
    if (confirm(labels.confirm_solution)) lesson.bot.editor.code = solution;
  }
  return html`<div>
    <details class="hint"><summary>${labels.show_hint}</summary><p>${withCode(hint)}</p></details>
    <details class="solution"><summary>${labels.show_solution}</summary>
      <pre translate="no" tabindex="0">${solution}</pre>
      ${button("solution", labels.use_solution, use)}
    </details>
  </div>`;
}

/** @param {Lesson} lesson */
export function lessonStep(lesson) {
  const { step, reached } = lesson.progress;
  const { title, minutes, text, goal } = texts.steps[step];
  const verdict = lesson.goal?.step === step ? lesson.goal : null;
  const [isReached, isLast] = [reached.includes(step), step === texts.steps.length - 1];
  const next = button("next", labels.next_step, () => goTo(lesson, step + 1), { main: true });
  return html`<section class="step stack" aria-labelledby="step-title">
    ${stones(lesson)}
    <div>
      <h2 id="step-title" tabindex="-1">${title}</h2>
      <p class="quiet">${fillText(labels.about_minutes, { minutes })}</p>
    </div>
    <p>${withCode(text)}</p>
    <div class="goal stack ${(verdict?.is_met ?? isReached) ? "reached" : ""}">
      <p><b>${labels.goal}</b> ${withCode(goal)}</p>
      <p class="verdict" aria-live="polite">${withCode(`${verdict?.text ?? ""}`)}</p>
      ${isReached ? (isLast ? html`<p>${withCode(texts.after_the_last)}</p>` : next) : nothing}
    </div>
    ${keyed(step, help(lesson))}
  </section>`;
}
