// Says things aloud, in a voice of the device's own. Play never waits for it.

import { inUse, languageOf, locale } from "../page/locale.js";

const LATEST = 4000; // Milliseconds for which words wait for the voices to load.
// Apple's joke and robot voices. Safari marks them as the default too, and lists them first.
const NOVELTIES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|(Pipe )?Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

let unsaid = { text: "", until: 0 };
let isAwake = false;

const voices = () => window.speechSynthesis?.getVoices() ?? [];

/** One of the page's language. A voice that is not local would send the words to a server. */
export function localVoice() {
  const wanted = languageOf(inUse());
  const local = voices().filter((voice) => voice.localService && languageOf(voice.lang) === wanted);
  /** @param {SpeechSynthesisVoice} voice */
  const merit = ({ name, lang, default: isDefault }) =>
    (NOVELTIES.test(name) ? 0 : 4) +
    (isDefault ? 2 : 0) +
    (lang.replace("_", "-") === locale() ? 1 : 0);
  return local.sort((a, b) => merit(b) - merit(a))[0];
}

/** @param {string} text @param {SpeechSynthesisVoice} [voice] */
function utter(text, voice) {
  const words = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(words, voice && { voice, lang: voice.lang }));
}

/** @param {string} text */
export function speak(text) {
  const voice = localVoice();
  unsaid = { text, until: voice ? 0 : performance.now() + LATEST };
  if (!voice) return;
  // A voice that has fallen behind, or never reports its end, starts afresh.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  utter(text, voice);
}

/** iOS speaks only after a first utterance inside a tap, and Python's reply comes after the tap. */
export function wakeSpeech() {
  const voice = localVoice();
  const mayYetLoad = window.speechSynthesis && !voices().length;
  if (isAwake || !(voice || mayYetLoad)) return;
  isAwake = true;
  utter("", voice);
}

/** The list of voices is empty at first, and asking for it is what loads it. @param {() => void} listener */
export function onVoicesLoaded(listener) {
  if (!window.speechSynthesis) return;
  speechSynthesis.addEventListener("voiceschanged", () => {
    if (performance.now() < unsaid.until && localVoice()) speak(unsaid.text);
    listener();
  });
  voices();
}
