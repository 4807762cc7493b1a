// Draws a question that needs a yes or a no.

/** @import { Wording } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { sends } from "../page/buttons.js";
import { announcer } from "./sheet-parts.js";

/** @param {Wording | null} question */
export const questionDialog = (question) => html`<dialog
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
