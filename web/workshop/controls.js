// The buttons and choices that a match and a tournament share.

import { html, nothing } from "lit-html";
import { build, labels, ruleTitles } from "./build.js";

/** @param {string} name @param {string} label @param {() => void} action */
export function button(name, label, action, { disabled = false, main = false } = {}) {
  return html`<button type="button" class="button ${main ? "main" : ""}" data-action=${name}
    aria-disabled=${disabled} @click=${disabled ? nothing : () => action()}>${label}</button>`;
}

/** @param {string} name @param {string} label @param {string} accept @param {(event: Event) => void} action */
export const picker = (
  name,
  label,
  accept,
  action,
  multiple = false,
) => html`<label class="button picker">
  ${label}<input type="file" name=${name} accept=${accept} ?multiple=${multiple} @change=${action}>
</label>`;

/** @param {string} name @param {string} label @param {string[][]} options @param {string} usual */
const select = (name, label, options, usual) => html`<label class="field">${label}
  <select name=${name}>
    ${options.map(([value, text]) => html`<option value=${value} ?selected=${value === usual}>${text}</option>`)}
  </select>
</label>`;

/** @param {number[]} numbers */
const numberOptions = (numbers) => numbers.map((number) => [`${number}`, `${number}`]);

/** @param {string} legend @param {string[]} ticked */
export const rivalChoices = (legend, ticked) => html`<fieldset>
  <legend>${legend}</legend>
  <div class="rivals">${build.rivals.map(
    (name) => html`<label class="toggle">
      <input type="checkbox" name="rivals" value=${name} ?checked=${ticked.includes(name)}>${name}
    </label>`,
  )}</div>
</fieldset>`;

/** @param {number[]} deals @param {number} usual */
export const tableChoices = (deals, usual) => html`<div class="row">
  ${select("rules", labels.rules, Object.entries(ruleTitles), build.usual_rules)}
  ${select("players", labels.players, numberOptions(build.players), `${build.players[0]}`)}
  ${select("deals", labels.deals, numberOptions(deals), `${usual}`)}
</div>`;

/** What those two hold. @param {string} id A form's. */
export function chosenTerms(id) {
  const form = new FormData(document.forms.namedItem(id) ?? undefined);
  return {
    rivals: form.getAll("rivals").map(String),
    rules: `${form.get("rules")}`,
    players: Number(form.get("players")),
    deals: Number(form.get("deals")),
  };
}
