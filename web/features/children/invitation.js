// The button that leads to the children's screen.

import { html } from "lit-html";
import { sends } from "../../page/buttons.js";
import { animal } from "../../page/icons.js";
import { labels } from "../../page/labels.js";

/** @param {string} kind */
export const childrenButton = (kind) =>
  html`<button type="button" class="button ${kind}" data-action="children" @click=${sends("children")}>${animal("crab")}<span>${labels.children}</span></button>`;
