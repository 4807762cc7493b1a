// Ticks the clock's face between screens. The time itself is Python's.

import { find } from "./dom.js";

let timer = 0;

/** @param {import("./types.js").Clock} [clock] */
export function setClock(clock = { time: 0, runs: false }) {
  const zero = performance.now() - clock.time;
  /** @param {number} time */
  const draw = (time) => {
    const seconds = Math.floor(time / 1000);
    const text = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    const face = find("[data-clock]");
    if (face && face.textContent !== text) face.textContent = text;
    if (clock.runs)
      timer = window.setTimeout(() => draw(performance.now() - zero), 1000 - (time % 1000));
  };
  clearTimeout(timer);
  draw(clock.time);
}
