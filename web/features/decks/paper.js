// Draws the dialog for printing, and the pages that it prints.

/** @import { Paper, PrintSheet, Samples, Screen } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { readPhotos } from "../../door/photos.js";
import { fields } from "../../forms/fields.js";
import { sent, sheet, terms } from "../../forms/sheet-parts.js";
import { button } from "../../page/buttons.js";
import { findAll } from "../../page/dom.js";
import { labels } from "../../page/labels.js";
import { backs, card } from "../../table/cards.js";

/** @param {Samples} samples */
export const samples = ({
  kinds,
  faces,
}) => html`<ul class="samples" aria-label=${labels.the_cards}>
  ${kinds.map(({ cards, label }) => html`<li><span role="img" aria-label=${label}>${cards.map((each) => card(each, { faces }))}</span></li>`)}
</ul>`;

/** A browser prints without the photos that it has yet to read. */
async function printOnceReady() {
  const images = /** @type {HTMLImageElement[]} */ (findAll(".paper .photo"));
  await readPhotos(images.map(({ dataset }) => dataset.name ?? ""));
  await Promise.allSettled(images.map((each) => each.decode()));
  print();
}

/** @param {PrintSheet} sheet */
const printBody = ({ fields: choices, paper }) =>
  html`${fields(choices, "print")}<p>${paper.note}</p>${samples(paper.samples)}`;

/** @param {string[]} cards @param {Paper} paper */
const cardsPage = (cards, paper) => html`
  <section class="cards-page">${cards.map((each) => card(each, { faces: paper.samples.faces }))}</section>
  ${paper.backs ? html`<section class="cards-page backs">${backs(cards.length)}</section>` : nothing}`;

/** @param {Paper} paper */
const rulesPage = (paper) => html`<section class="rules-page">
  <h1><bdi>${paper.title}</bdi></h1>
  ${terms(
    paper.sentences.map(([when, sentence]) => [
      when,
      html`<bdi lang=${paper.language || nothing}>${sentence}</bdi>`,
    ]),
    "to-say",
  )}
  ${terms(paper.sections, "answers")}
  <h2>${labels.your_turn}</h2>
  <ol>${paper.turn.map((line) => html`<li>${line}</li>`)}</ol>
  ${samples(paper.samples)}
</section>`;

/**
 * Unseen on a screen. While it is there, it is all that the browser prints.
 * With backs the rules come last, so that each page of cards begins a sheet of paper.
 * @param {Paper} paper
 */
function printed(paper) {
  const pages = paper.pages.map((cards) => cardsPage(cards, paper));
  return html`<div class="paper">${paper.backs ? [...pages, rulesPage(paper)] : [rulesPage(paper), ...pages]}</div>`;
}

/** @param {Screen} screen */
export function printSheet(screen) {
  const open = sent("print", screen);
  const foot =
    open &&
    html`<div class="sheet-foot">${button("print", labels.print, printOnceReady, { main: true })}</div>`;
  const dialog = sheet("print", labels.print_cards, open && printBody(open), {
    from: open?.opened_from ?? "menu",
    foot,
  });
  return html`${dialog}${open ? printed(open.paper) : nothing}`;
}
