// Draws the licences.

/** @import { AboutSheet, Screen } from "../door.d.ts" */
import { html } from "lit-html";
import { sent, sheet } from "../forms/sheet-parts.js";
import { byId } from "../page/dom.js";

/** @param {AboutSheet} about */
const aboutBody = ({ text }) => html`
  <p>${text}</p>
  <pre class="licences" lang="en">${JSON.parse(byId("notices").textContent ?? "")}</pre>`;

/** @param {Screen} screen */
export function aboutSheet(screen) {
  const open = sent("about", screen);
  return sheet("about", open?.title, open && aboutBody(open), { from: "extras" });
}
