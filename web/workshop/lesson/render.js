// Draws the pupil's side: the step, the editor, and what the last match showed.

/** @import { Problem } from "../../door.d.ts" */
/** @import { Lesson } from "./lesson.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { byId } from "../../page/dom.js";
import { fillText } from "../../page/placeholders.js";
import { build, labels, licences, texts } from "../build.js";
import { button, picker, select, termsForm, withCode } from "../controls.js";
import { sendToGame } from "../game.js";
import { ladder } from "./ladder.js";
import { lessonStep } from "./steps.js";

/** @param {unknown} record */
const review = (record, at_end = false) =>
  sendToGame({ type: "study", record: JSON.stringify(record), at_end });

/** @param {Lesson} lesson */
function writing(lesson) {
  const { bot } = lesson;
  const named = (/** @type {{target: HTMLInputElement}} */ { target }) => bot.rename(target.value);
  return html`<div class="writing stack">
    <div class="row">
      <label class="field">${labels.name}
        <input name="name" maxlength=${build.longest_name} autocomplete="off" dir="auto" .value=${live(bot.name)} @input=${named}>
      </label>
      ${button("download", labels.download, () => lesson.update({ status: bot.download() }))}
      ${picker("code", labels.open_file, ([file]) => lesson.openCode(file), { accept: ".py,.txt" })}
    </div>
    ${bot.editor.element}
  </div>`;
}

/** On a phone it would be below the edge. @param {Element | undefined} element */
function reveal(element) {
  requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));
}

/** @param {Problem} problem */
const problemReport = ({ text, traceback, record }) => html`
  <p ${ref(reveal)}><b>${`${text}`}.</b></p>
  ${traceback ? html`<pre>${`${traceback}`}</pre>` : nothing}
  ${record ? button("position", labels.review_position, () => review(record, true)) : nothing}`;

/** @param {string} text */
const printout = (text) => html`<b id="printed">${labels.printed}</b>
  <pre class="printed" tabindex="0" role="group" aria-labelledby="printed">${text}</pre>`;

/** @param {Lesson} lesson */
function lostGames({ lost }) {
  const chosen = () => lost[/** @type {HTMLSelectElement} */ (byId("lost")).selectedIndex];
  const names = lost.map(({ rival, deal, seat }) =>
    fillText(labels.lost_game, { rival, deal, seat }),
  );
  return html`<div class="row lost">
    <label class="field">${labels.lost_games}
      <select id="lost">${names.map((name) => html`<option>${name}</option>`)}</select>
    </label>
    ${button("study", labels.review, () => review(chosen().record))}
  </div>`;
}

/** @param {Lesson} lesson */
function running(lesson) {
  const disabled = lesson.busy;
  const rejoin = button("rejoin", labels.rejoin, () => lesson.sendToTable("rejoin"), { disabled });
  return html`<div id="match" class="running stack">
    <div class="row">
      ${button("match", labels.run_match, () => lesson.runMatch(), { disabled: !lesson.canRun, main: true })}
      ${disabled ? button("cancel", labels.cancel, () => lesson.cancel()) : nothing}
      ${disabled ? nothing : button("challenge", labels.challenge, () => lesson.sendToTable("challenge"))}
      ${lesson.canRejoin ? rejoin : nothing}
    </div>
    <div>
      <p role="status">${lesson.status}</p>
      <progress aria-label=${labels.match} .value=${lesson.played} class=${disabled ? "" : "idle"}></progress>
    </div>
    <div class="fault stack" role="alert">${lesson.problem ? problemReport(lesson.problem) : nothing}</div>
    ${lesson.printed ? printout(lesson.printed) : nothing}
    ${ladder(lesson)}
    ${lesson.lost.length ? lostGames(lesson) : nothing}
  </div>`;
}

/** @param {Lesson} lesson */
function botChoice({ bot, installed }) {
  const options = ["", ...installed].map((name) => [name, name || labels.editor_code]);
  /** @param {{target: HTMLSelectElement}} event */
  function changed({ target }) {
    bot.installed = target.value;
  }
  return html`<div @change=${changed}>${select("bot", labels.bot, options, bot.installed)}</div>`;
}

/** @param {Lesson} lesson */
function reading(lesson) {
  function startAgain() {
    if (confirm(labels.confirm_start_again)) lesson.bot.editor.code = build.starter;
  }
  return html`<div class="reading">
    <details><summary>${labels.reference}</summary>
      <dl>${texts.reference.map(([name, text]) => html`<dt><code translate="no">${name}</code></dt><dd>${withCode(text)}</dd>`)}</dl>
    </details>
    <details class="advanced"><summary>${labels.advanced}</summary><div class="stack">
      ${termsForm(labels.opponents, [10, 50, 200, build.deals, 1000], lesson.terms, (terms) => lesson.update({ terms }))}
      <div class="row">
        ${button("starter", labels.start_again, startAgain)}
        ${picker("wheel", labels.install_wheel, ([file]) => lesson.installWheel(file))}
        ${lesson.installed.length ? botChoice(lesson) : nothing}
      </div>
      <details><summary>${labels.licences}</summary><pre>${licences}</pre></details>
    </div></details>
    <p class="quiet">${fillText(labels.editor_note, { seconds: build.time_limit })}</p>
  </div>`;
}

/** @param {Lesson} lesson */
export const pupilsSide = (lesson) =>
  html`${lessonStep(lesson)}${writing(lesson)}${running(lesson)}${reading(lesson)}`;
