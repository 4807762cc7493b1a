// Ticks the clock's face between screens. The time itself is Python's.

import { find } from "../page/dom.js";

let clock = { time: 0, runs: false };
let setAt = 0;
let timer = 0;

/** In milliseconds. */
export const clockTime = () =>
  clock.runs ? clock.time + Math.round(performance.now() - setAt) : clock.time;

function draw() {
  const time = clockTime();
  const seconds = Math.floor(time / 1000);
  const text = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  const face = find("[data-clock]");
  if (face && face.textContent !== text) face.textContent = text;
  if (clock.runs) timer = window.setTimeout(draw, 1000 - (time % 1000));
}

/** @param {import("../door.d.ts").Clock} [latest] */
export function setClock(latest = { time: 0, runs: false }) {
  clock = latest;
  setAt = performance.now();
  clearTimeout(timer);
  draw();
}
