// Gentle sounds, made on the spot.

/** @typedef {import("../door.d.ts").PlaySound["name"]} Sound */

// Each sound is a few soft notes: [hertz, hertz it slides to, start, length], in seconds.
/** @type {Record<Sound, number[][]>} */
const SOUNDS = {
  ask: [[440, 520, 0, 0.14]],
  give: [
    [523, 523, 0, 0.12],
    [659, 659, 0.1, 0.18],
  ],
  splash: [
    [420, 170, 0, 0.16],
    [300, 620, 0.13, 0.1],
  ],
  draw: [[330, 440, 0, 0.08]],
  book: [523, 659, 784].map((pitch, place) => [pitch, pitch, place * 0.1, 0.25]),
  win: [523, 659, 784, 1047, 784, 1047].map((pitch, place) => [pitch, pitch, place * 0.15, 0.35]),
};
const VOLUME = 0.12;

/** @type {AudioContext | undefined} */
let audio;

/** Safari starts sound only inside a tap. */
export function wakeSound() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/** @param {Sound} name */
export function playSound(name) {
  wakeSound();
  if (!audio) return;
  for (const [from, to, start, length] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const [tone, gain] = [new OscillatorNode(audio), new GainNode(audio, { gain: 0 })];
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length);
    gain.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.015);
    gain.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(gain).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
