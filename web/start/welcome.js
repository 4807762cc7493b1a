// Draws what shows before Python is up, or if it never comes.

import { html } from "lit-html";
import { reload } from "../page/buttons.js";
import { labels, texts } from "../page/labels.js";

/** @typedef {{of: "download" | "python" | "page", cause: string}} Failure */

// Its text is set as a property, because loading.js replaces what is inside.
export const progress = () => html`<div class="loading">
  <label><span data-loading .textContent=${labels.loading}></span><progress value="0"></progress></label>
  <p>${labels.stalled}<button type="button" class="button main" data-action="retry" @click=${reload}>${labels.retry}</button></p>
</div>`;

/** @param {Failure} failure */
const apology = ({ of, cause }) => html`<div role="alert">
  <h2>${labels[`${of}_failed`]}</h2>
  <p>${labels[`${of}_advice`]}</p>
  <p class="quiet">${cause.trim().split("\n").at(-1)}</p>
  <button type="button" class="button main" data-action="retry" data-lead @click=${reload}>${labels.retry}</button>
</div>`;

/** What there is to read before Python is up, or if it never comes. @param {Failure} [failure] */
export const welcome = (
  failure,
) => html`<section class="welcome" tabindex="0" aria-label=${labels.welcome}>
  ${failure ? apology(failure) : progress()}
  <h2>${labels.help}</h2>
  <ol>${texts.help.rules.map((line) => html`<li>${line}</li>`)}</ol>
</section>`;
