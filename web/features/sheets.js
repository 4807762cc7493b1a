// Draws every dialog, with its title, its contents and the way back from it.

/** @import { Screen, Sheet, SheetName, Wording } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { announcer, sheet } from "../forms/sheet-parts.js";
import { sends } from "../page/buttons.js";
import { labels, texts } from "../page/labels.js";
import { grownUpsSheets } from "./children/grown-ups.js";
import { setupBody, setupFoot } from "./choices/setup.js";
import { printBody, printed, printFoot, wordsBody, wordsFoot } from "./decks/decks.js";
import {
  aboutBody,
  embedBody,
  helpBody,
  logBody,
  notebookBody,
  shareBody,
  workshopBody,
} from "./help/help.js";
import { lessonBody, lessonFoot } from "./lessons/lesson.js";
import { dailyBody, menuBody, moreBody, settingsBody } from "./menu/menu.js";
import { reviewBody } from "./review/review.js";
import { backupBody, historyBody, statisticsBody } from "./statistics/statistics.js";

/** @param {Wording | null} question */
const questionDialog = (question) => html`<dialog
  id="question" role="alertdialog" aria-labelledby="question-title" aria-describedby="question-text"
>${
  question
    ? html`<h2 id="question-title">${question.title}</h2>
      <p id="question-text">${question.text}</p>
      <div class="buttons">
        <button type="button" class="button" data-action="cancel" @click=${sends("cancel")}>${question.no}</button>
        <button type="button" class="button main" data-action="confirm" @click=${sends("confirm")}>${question.yes}</button>
      </div>`
    : nothing
}${announcer}</dialog>`;

/** @param {Screen} screen */
export function sheets(screen) {
  const { sheet: open, figures, question, look } = screen;
  /** A sheet's contents, if it is the open one. @template {SheetName} N @param {N} name */
  const sent = (name) =>
    open?.name === name ? /** @type {Extract<Sheet, {name: N}>} */ (open) : null;
  /**
   * @template {SheetName} N @param {N} name @param {string} title
   * @param {(contents: Extract<Sheet, {name: N}>) => unknown} body @param {SheetName} [from]
   */
  const whileOpen = (name, title, body, from) => {
    const contents = sent(name);
    return sheet(name, title, contents ? body(contents) : nothing, { from });
  };
  const [setup, words, toPrint] = [sent("setup"), sent("words"), sent("print")];
  const [help, lesson] = [sent("help")?.help, sent("lesson")];
  const paper = toPrint?.paper ?? words?.handout?.paper;
  return html`
    ${sheet("menu", labels.menu, menuBody(sent("menu")))}
    ${sheet("help", labels.help, helpBody(help ?? texts.help, Boolean(help) && !look.children), { from: "menu" })}
    ${sheet("statistics", labels.statistics, statisticsBody(figures, sent("statistics")), { from: "menu" })}
    ${sheet("workshop", labels.workshop, workshopBody(sent("workshop")?.report ?? null))}
    ${sheet("setup", labels.setup, setup && setupBody(setup), { from: "menu", foot: setup && setupFoot(setup) })}
    ${whileOpen("settings", labels.settings, (settings) => settingsBody(settings, look), "menu")}
    ${whileOpen("daily", labels.daily, dailyBody, "menu")}
    ${whileOpen("more", labels.more, moreBody, "menu")}
    ${whileOpen("log", labels.log_title, logBody)}
    ${whileOpen("notebook", labels.notebook, notebookBody)}
    ${whileOpen("review", labels.review, reviewBody)}
    ${sheet("lesson", labels.lessons, lesson && lessonBody(lesson), { from: lesson?.opened_from, foot: lesson && lessonFoot(lesson) })}
    ${whileOpen("history", labels.history, historyBody, "more")}
    ${whileOpen("share", labels.share, shareBody, "more")}
    ${whileOpen("backup", labels.backup, backupBody, "more")}
    ${whileOpen("embed", labels.embed, embedBody, "more")}
    ${whileOpen("about", labels.about, aboutBody, "more")}
    ${sheet("words", labels.own_words, words && wordsBody(words), { from: "more", foot: words && wordsFoot(words) })}
    ${sheet("print", labels.print_cards, toPrint && printBody(toPrint), { from: "more", foot: toPrint && printFoot() })}
    ${look.children ? grownUpsSheets(screen) : nothing}
    ${questionDialog(question)}
    ${paper ? printed(paper) : nothing}`;
}
