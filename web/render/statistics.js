// Draws the statistics.

/** @import { Figure, Statistics } from "../types.js" */
import { html, nothing } from "lit-html";
import { action, grid } from "./controls.js";

/** @param {string[]} keys */
const setAside = (keys) => html`<h3>Set aside</h3>
  <p>These could not be opened, and are kept as they were.</p>
  <div class="links">
    ${keys.map((key) => html`<button type="button" class="button" data-action="download" data-key=${key}>Download ${key.split(":").at(-1)}</button>`)}
  </div>`;

/** @param {Figure[]} figures @param {Statistics} [more] Sent only while the sheet is open. */
export const statisticsBody = (figures, more) => html`
  <dl class="figures">
    ${figures.map(({ name, label, value }) => html`<div><dt>${label}</dt><dd data-stat=${name}>${value}</dd></div>`)}
  </dl>
  <p class="quiet">A game with one person in it counts once, when it is first finished. Best time is your quickest win on a deal you had not seen.</p>
  ${more?.tables.map(grid)}
  <div class="links">${action("reset", "Reset statistics")}</div>
  ${more?.setAside.length ? setAside(more.setAside) : nothing}`;
