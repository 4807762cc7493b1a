// When the page may be heard. A remembered choice is not enough: the visitor must have touched it.

import { around } from "../page/dom.js";
import { current } from "../page/show.js";
import { wakeSound } from "./sound.js";
import { wakeSpeech } from "./speech.js";

// Each of these may switch on sound or speech, whose first words then follow outside any tap.
const SWITCHES_ON =
  '[data-action="children"], [data-action="play_deck"], [name="choose:voice"], [name="choose:sound"]';

let touched = false;

export const mayBeHeard = () => touched;

/**
 * iOS's silent switch mutes all but playback, which in turn pauses other apps' music.
 * @param {boolean} isWanted
 */
function claimAudio(isWanted) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = isWanted ? "playback" : "auto";
}

/** @param {Event} event */
function gesture(event) {
  touched = true;
  if (navigator.userActivation?.isActive === false) return; // A scroll, or a key such as Escape.
  const { sound, voice, children } = current().look;
  const isAboutTo = around(event, SWITCHES_ON) || (children && !current().revision);
  claimAudio(sound || voice || !!isAboutTo);
  if (sound || isAboutTo) wakeSound();
  if (voice || isAboutTo) wakeSpeech();
}

export function listenForGestures() {
  for (const type of ["click", "keydown"]) addEventListener(type, gesture, true);
}
