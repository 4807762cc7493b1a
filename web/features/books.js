// Draws the rack in words.

/** @import { BooksSheet, Screen } from "../door.d.ts" */
import { html } from "lit-html";
import { sent, sheet } from "../forms/sheet-parts.js";
import { avatar } from "../page/icons.js";

/** @param {BooksSheet} books */
const booksBody = ({ owners, in_play }) => html`
  ${owners.map((each) => html`<p class="owner">${avatar(each.avatar)}<span><b><bdi>${each.name}</bdi></b> ${each.books}</span></p>`)}
  <p>${in_play}</p>`;

/** @param {Screen} screen */
export function booksSheet(screen) {
  const open = sent("books", screen);
  return sheet("books", open?.title, open && booksBody(open));
}
