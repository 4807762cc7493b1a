// Draws the settings.

/** @import { Appearance, Screen, SettingsSheet } from "../../door.d.ts" */
import { html, nothing } from "lit-html";
import { fields, toggles } from "../../forms/fields.js";
import { sent, sheet } from "../../forms/sheet-parts.js";
import { localVoice } from "../../output/speech.js";
import { isInDoubt } from "../../output/voices.js";
import { button } from "../../page/buttons.js";
import { toggleFullScreen } from "../../page/fullscreen.js";
import { labels } from "../../page/labels.js";

/** @param {Appearance} look */
export function voiceNote({ voice: isOn }) {
  const voice = localVoice();
  const note = voice ? isInDoubt(voice) && labels.voice_in_doubt : labels.no_voice;
  return isOn && note ? html`<p class="quiet">${note}</p>` : nothing;
}

/** @param {SettingsSheet} settings @param {Appearance} look */
const settingsBody = ({ choices, switches }, look) => html`
  ${fields(choices)}
  ${toggles(switches)}
  ${voiceNote(look)}
  ${document.fullscreenEnabled ? html`<div class="links">${button("fullscreen", labels.full_screen, toggleFullScreen)}</div>` : nothing}`;

/** @param {Screen} screen */
export function settingsSheet(screen) {
  const open = sent("settings", screen);
  return sheet("settings", labels.settings, open && settingsBody(open, screen.look), {
    from: "menu",
  });
}
