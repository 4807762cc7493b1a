// Brings to life the text under the board: its language, the statistics and the embed code.

/** @import { Figure } from "../../door.d.ts" */
import { nothing } from "lit-html";
import { bareAddress } from "../../door/address.js";
import { copyBox } from "../../forms/copy-box.js";
import { terms } from "../../forms/sheet-parts.js";
import { opener } from "../../page/buttons.js";
import { byId, find } from "../../page/dom.js";
import { labels, texts } from "../../page/labels.js";
import { renderInto } from "../../page/translators.js";
import { whenWhole } from "../../start/parser.js";

/** As it was served, for a copy of the page. Empty until it has arrived. */
export let servedText = "";
/** @type {Figure[]} */
let latest = [];

/** The page hooks stay with the dialog's figures, so that each names one element. @param {Figure[]} figures */
export function showFigures(figures) {
  latest = figures;
  if (!servedText) return;
  const pairs = figures.map(({ label, value }) => /** @type {[string, string]} */ ([label, value]));
  renderInto(terms(pairs, "figures"), "own-figures");
  renderInto(figures.length ? opener("embed", labels.embed_options) : nothing, "embed-options");
}

function offerEmbedCode() {
  const address = find("#rules [data-address]");
  if (!address || !location.protocol.startsWith("http")) return;
  address.textContent = bareAddress();
  const code = find("#embed-code pre")?.textContent ?? "";
  byId("embed-code").replaceChildren();
  renderInto(copyBox(code, labels.snippet), "embed-code");
}

function fillIn() {
  offerEmbedCode();
  showFigures(latest);
}

export async function wakeTextUnderBoard() {
  const text = await whenWhole(() => find("#rules"));
  if (!text) return;
  servedText = text.outerHTML;
  if (texts.under_board) text.outerHTML = texts.under_board;
  if (location.hash === "#rules") byId("rules").scrollIntoView(); // The browser would wait for Python.
  fillIn();
}

export function rewriteTextUnderBoard() {
  if (!servedText) return;
  byId("rules").outerHTML = texts.under_board ?? servedText;
  fillIn();
}

/** Keys then belong to the reader, and must not play a table that is out of sight. @param {Event} event */
export const isReading = ({ target }) =>
  (scrollY > 0 && byId("app").getBoundingClientRect().bottom < innerHeight / 2) ||
  (target instanceof Node && find("#rules")?.contains(target));
