// Says things aloud, in a voice of the device's own. Play never waits for it.

/** @import { Speak } from "../door.d.ts" */
import { inUse } from "../page/locale.js";
import { bestVoice, isLocal } from "./voices.js";

const LATEST = 4000; // Milliseconds for which words wait for the voices to load.

let unsaid = { parts: /** @type {Speak[]} */ ([]), until: 0 };
let isAwake = false;
let hasBegun = true; // On what it was last given.

const voices = () => window.speechSynthesis?.getVoices() ?? [];

/** One of that language, or of the page's. @param {string} [tag] */
export const localVoice = (tag) => bestVoice(voices(), tag || inUse(), navigator.languages);

/** @param {string} text @param {SpeechSynthesisVoice} [voice] */
function utter(text, voice) {
  const words = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(words, voice && { voice, lang: voice.lang }));
  return words;
}

/** A part whose language has no voice here is left unsaid. @param {Speak[]} parts */
export function speak(parts) {
  const sayable = parts.filter(({ lang }) => localVoice(lang));
  unsaid = { parts, until: sayable.length ? 0 : performance.now() + LATEST };
  if (!sayable.length) return;
  // A voice that has fallen behind, or never reports its end, starts afresh.
  if (speechSynthesis.pending && !hasBegun) speechSynthesis.cancel();
  hasBegun = false;
  const [first] = sayable.map(({ text, lang }) => utter(text, localVoice(lang)));
  first.onstart = () => {
    hasBegun = true;
  };
}

/** iOS speaks only after a first utterance inside a tap, and Python's reply comes after the tap. */
export function wakeSpeech() {
  const voice = localVoice() ?? voices().find(isLocal);
  const mayYetLoad = window.speechSynthesis && !voices().length;
  if (isAwake || !(voice || mayYetLoad)) return;
  isAwake = true;
  utter("", voice);
}

/** The list of voices is empty at first, and asking for it is what loads it. @param {() => void} listener */
export function onVoicesLoaded(listener) {
  if (!window.speechSynthesis) return;
  speechSynthesis.addEventListener("voiceschanged", () => {
    if (performance.now() < unsaid.until && unsaid.parts.some(({ lang }) => localVoice(lang)))
      speak(unsaid.parts);
    listener();
  });
  voices();
}
