// Draws the sheets for a teacher, and the pages that they print.

/** @import { Paper, PrintSheet, Screen, ToHandOut, WordsSheet } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { send } from "../../door/send.js";
import { copyBox, forgetCopies } from "../../forms/copy-box.js";
import { fields } from "../../forms/fields.js";
import { sent, sheet, status, terms } from "../../forms/sheet-parts.js";
import { action, button } from "../../page/buttons.js";
import { byId } from "../../page/dom.js";
import { labels } from "../../page/labels.js";
import { card } from "../../table/cards.js";

const listBox = () => /** @type {HTMLTextAreaElement} */ (byId("word-list"));

function sendList() {
  forgetCopies();
  send({ type: "word_list", text: listBox().value });
}

/** @param {string} text */
function replaceList(text) {
  listBox().value = text;
  sendList();
}

/** @param {Paper} paper */
const samples = ({
  samples: all,
  faces,
}) => html`<ul class="samples" aria-label=${labels.the_cards}>
  ${all.map(({ cards, label }) => html`<li><span role="img" aria-label=${label}>${cards.map((each) => card(each, { faces }))}</span></li>`)}
</ul>`;

/** @param {boolean} main */
const printButton = (main) => button("print", labels.print, () => print(), { main });

/** @param {ToHandOut} handout */
const handout = ({ fields: choices, paper, note, link, snippet }) => html`
  ${samples(paper)}
  ${fields(choices, "words")}
  <h3>${labels.link}</h3>
  <p class="quiet">${note}</p>
  ${copyBox(link, labels.link)}
  ${snippet ? html`<h3>${labels.snippet}</h3>${copyBox(snippet, labels.snippet)}` : nothing}`;

// The text is only the box's default, so that a reply never undoes what has been typed since.
/** @param {WordsSheet} words */
const wordsBody = ({ text, linked_text, problem, summary, handout: ready }) => html`
  <label for="word-list"><b>${labels.word_list}</b></label>
  <textarea id="word-list" class="code" rows="7" spellcheck="false" autocapitalize="none" aria-describedby="about-word-list" aria-invalid=${Boolean(problem)} .defaultValue=${text} @input=${sendList}></textarea>
  <p class="quiet" id="about-word-list">${labels.about_word_list}</p>
  ${linked_text ? html`<div class="links">${button("words", labels.use_linked_words, () => replaceList(linked_text))}</div>` : nothing}
  ${status(problem)}
  <p role="status">${summary}</p>
  ${ready ? handout(ready) : nothing}`;

/** @param {WordsSheet} words */
const wordsFoot = ({ handout: ready }) =>
  ready
    ? html`<div class="sheet-foot">${printButton(false)}${action("play_words", labels.play_words, { main: true })}</div>`
    : nothing;

/** @param {PrintSheet} sheet */
const printBody = ({ fields: choices, paper }) =>
  html`${fields(choices, "print")}${samples(paper)}<p>${paper.note}</p>`;

const printFoot = () => html`<div class="sheet-foot">${printButton(true)}</div>`;

/** Unseen on a screen. While it is there, it is all that the browser prints. @param {Paper} paper */
const printed = (paper) => html`<div class="paper">
  <section class="rules-page">
    <h1>${paper.title}</h1>
    ${terms(paper.sections, "answers")}
    <h2>${labels.your_turn}</h2>
    <ol>${paper.turn.map((line) => html`<li>${line}</li>`)}</ol>
    ${samples(paper)}
  </section>
  ${paper.pages.map((cards) => html`<section class="cards-page">${cards.map((each) => card(each, { faces: paper.faces }))}</section>`)}
</div>`;

/** @param {Screen} screen */
export function wordsSheet(screen) {
  const open = sent("words", screen);
  const foot = open && wordsFoot(open);
  return sheet("words", labels.own_words, open && wordsBody(open), { from: "menu", foot });
}

/** @param {Screen} screen */
export function printSheet(screen) {
  const open = sent("print", screen);
  const foot = open && printFoot();
  return sheet("print", labels.print_cards, open && printBody(open), { from: "menu", foot });
}

/** @param {Screen} screen */
export function paperToPrint(screen) {
  const paper = sent("print", screen)?.paper ?? sent("words", screen)?.handout?.paper;
  return paper ? printed(paper) : nothing;
}
