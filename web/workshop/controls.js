// The buttons and choices that a match and a tournament share.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { build, labels, texts } from "./build.js";

/** @typedef {{rivals: string[], rules: string, players: number, deals: number}} Terms */

/** @param {string} name @param {string} label @param {() => void} action */
export function button(name, label, action, { disabled = false, main = false } = {}) {
  return html`<button type="button" class="button ${main ? "main" : ""}" data-action=${name}
    aria-disabled=${disabled} @click=${disabled ? nothing : () => action()}>${label}</button>`;
}

/** @param {string} name @param {string} label @param {(files: File[]) => Promise<void>} take */
export function picker(name, label, take, { accept = "", multiple = false } = {}) {
  /** @param {{target: HTMLInputElement}} event */
  async function picked({ target }) {
    if (target.files?.length) await take([...target.files]);
    target.value = "";
  }
  return html`<label class="button picker">${label}
    <input type="file" name=${name} accept=${accept || nothing} ?multiple=${multiple} @change=${picked}>
  </label>`;
}

/** @param {string} name @param {string} label @param {string[][]} options @param {string} chosen */
export const select = (name, label, options, chosen) => html`<label class="field">${label}
  <select name=${name}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>
</label>`;

/** @param {number[]} numbers */
const numberOptions = (numbers) => numbers.map((number) => [`${number}`, `${number}`]);

/** @param {string[]} rivals @param {number} deals @returns {Terms} */
export const usualTerms = (rivals, deals) => ({
  rivals,
  rules: build.usual_rules,
  players: build.players[0],
  deals,
});

/** @param {string} legend @param {number[]} deals @param {Terms} terms @param {(terms: Terms) => void} choose */
export function termsForm(legend, deals, terms, choose) {
  /** @param {{currentTarget: HTMLFormElement}} event */
  function changed({ currentTarget }) {
    const form = new FormData(currentTarget);
    choose({
      rivals: form.getAll("rivals").map(String),
      rules: `${form.get("rules")}`,
      players: Number(form.get("players")),
      deals: Number(form.get("deals")),
    });
  }
  const rival = (/** @type {string} */ name) => html`<label class="toggle" translate="no">
    <input type="checkbox" name="rivals" value=${name} .checked=${live(terms.rivals.includes(name))}>${name}
  </label>`;
  return html`<form class="stack" @change=${changed}>
    <fieldset><legend>${legend}</legend><div class="rivals">${build.rivals.map(rival)}</div></fieldset>
    <div class="row">
      ${select("rules", labels.rules, Object.entries(texts.rules), terms.rules)}
      ${select("players", labels.players, numberOptions(build.players), `${terms.players}`)}
      ${select("deals", labels.deals, numberOptions(deals), `${terms.deals}`)}
    </div>
  </form>`;
}

/** @param {string} text In which backticks mark code. */
export const withCode = (text) =>
  text
    .split("`")
    .map((part, place) => (place % 2 ? html`<code translate="no">${part}</code>` : part));
