// Draws the end screen.

/** @import { EndScreen, FinalScore } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { askForSheet } from "../forms/dialogs.js";
import { action, button } from "../page/buttons.js";
import { find } from "../page/dom.js";
import { avatar, icon } from "../page/icons.js";
import { labels } from "../page/labels.js";

/** @param {FinalScore} standing */
const standing = ({ name, avatar: look, score, winner }) => html`<span
  class="standing" ?data-winner=${winner} title=${name}
>${avatar(look)}${winner ? icon("crown") : nothing}<b>${score}</b><bdi>${name}</bdi></span>`;

/** @param {string} text */
async function copyResult(text) {
  try {
    await navigator.clipboard.writeText(text);
    find(".result output")?.replaceChildren(labels.copied);
  } catch {
    askForSheet("daily"); // Frames and plain HTTP need the text box that it has.
  }
}

// The panel takes the focus, not its button, so that one Enter too many does not deal.
/** @param {EndScreen} result */
export function endScreen(result) {
  const { headline, score, standings, how, streak, bests, offer, to_copy, leads_back } = result;
  return html`<section class="panel result" aria-label=${labels.result} tabindex="-1" data-lead>
    <h2>${headline}</h2>
    <div class="standings ${standings.length > 2 ? "many" : ""}" role="img" aria-label=${score}>
      ${standings.map(standing)}
    </div>
    <p>${how}</p>
    ${streak ? html`<p class="quiet">${streak}</p>` : nothing}
    ${bests ? html`<p class="best">${bests}</p>` : nothing}
    ${offer ? html`<p class="quiet">${offer.text}</p>` : nothing}
    <div class="buttons">
      ${action("new", leads_back ? labels.back_to_waiting : labels.play_again, { main: true })}
      ${offer ? action("next_level", offer.button) : nothing}
      ${to_copy ? button("copy", labels.copy_result, () => copyResult(to_copy)) : nothing}
      ${action("review", labels.review)}
    </div>
    <output></output>
  </section>`;
}
