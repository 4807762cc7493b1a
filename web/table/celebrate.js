// A burst of coloured bubbles, for a book or a win.

import { byId, find } from "../page/dom.js";
import { middleOf, reducedMotion } from "./animate.js";

/** @param {string} place A row of books, or "table" for a win. @param {number} delay */
export function celebrate(place, delay) {
  const won = place === "table";
  const spot = find(won ? ".pond" : `[data-place="${place}"] > :last-child`);
  if (!spot || reducedMotion.matches) return;
  const [x, y] = middleOf(spot.getBoundingClientRect());
  const [count, reach] = won ? [40, Math.min(innerWidth, 700) / 2] : [12, 60];
  for (let number = 0; number < count; number++) {
    const spark = byId("flights").appendChild(document.createElement("i"));
    const angle = (2 * Math.PI * number) / count;
    const far = reach * (0.45 + 0.55 * Math.random());
    /** @param {number} share @param {number} fall */
    const at = (share, fall) =>
      `${x + Math.cos(angle) * far * share}px ${y + Math.sin(angle) * far * share + fall}px`;
    const frames = [
      { translate: at(0, 0), scale: 0, opacity: 1 },
      { translate: at(0.9, 0), scale: won ? 1.6 : 1, opacity: 1, offset: 0.6 },
      { translate: at(1, reach / 4), scale: 0.6, opacity: 0 },
    ];
    const timing = { duration: won ? 2200 : 900, delay, easing: "ease-out" };
    const motion = spark.animate(frames, { ...timing, fill: "both" });
    motion.onfinish = motion.oncancel = () => spark.remove();
  }
}
