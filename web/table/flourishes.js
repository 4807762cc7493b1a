// What is only there to delight: a splash, an answer's echo, and the cheers for a book or a win.

import { byId, find } from "../page/dom.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** In the page, however far it is scrolled. @param {DOMRect} box */
export const middleOf = ({ x, y, width, height }) => [
  scrollX + x + width / 2,
  scrollY + y + height / 2,
];

/** Over the table. @param {HTMLElement} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
export function playOnce(element, frames, timing) {
  const motion = byId("flights")
    .appendChild(element)
    .animate(frames, { fill: "both", ...timing });
  motion.onfinish = motion.oncancel = () => element.remove();
}

/** @param {string} className */
const bit = (className) => Object.assign(document.createElement("i"), { className });

/**
 * Bits that are thrown up and fall again.
 * @param {string} kind @param {number[]} from @param {number} count @param {number} reach
 * @param {KeyframeAnimationOptions} timing
 */
function fountain(kind, [x, y], count, reach, timing) {
  for (let number = 0; number < count; number++) {
    const across = reach * ((2 * (number + 0.5)) / count - 1);
    const up = reach * (0.4 + 0.7 * Math.random());
    const frames = [
      { translate: `${x}px ${y}px`, scale: 0, easing: "ease-out" },
      { translate: `${x + across * 0.7}px ${y - up}px`, scale: 1, opacity: 1, easing: "ease-in" },
      { translate: `${x + across}px ${y + reach / 4}px`, rotate: `${across * 3}deg`, opacity: 0 },
    ];
    playOnce(bit(kind), frames, timing);
  }
}

/** @param {DOMRect} card Where it left the water. @param {number} duration */
export function splash(card, duration) {
  const [x, y] = middleOf(card);
  const translate = `${x}px ${y + card.height / 4}px`;
  const rings = [0.3, card.width / 22].map((scale, step) => ({
    translate,
    scale,
    opacity: 1 - step,
  }));
  playOnce(bit("ring"), rings, { duration: duration * 1.8, easing: "ease-out" });
  fountain("drop", [x, y], 6, card.width * 1.1, { duration: duration * 1.4 });
}

/** At a brisk table an answer fades as the next request begins. Call this before drawing, and the result after. */
export function prepareEcho() {
  const answer = find('button.seat ~ * .bubble:not([data-says="ask"])');
  if (!answer || reducedMotion.matches) return () => {};
  const { x, y, width } = answer.getBoundingClientRect();
  return () => {
    if (answer.isConnected) return;
    const echo = /** @type {HTMLElement} */ (answer.cloneNode(true));
    echo.style.cssText = `left:${scrollX + x}px;top:${scrollY + y}px;width:${width + 1}px;animation:none`;
    playOnce(echo, [{ opacity: 1, offset: 0.6 }, { opacity: 0 }], { duration: 380 });
  };
}

/** @param {string} place One of the rack's, or "table" for a win. @param {number} delay */
export function celebrate(place, delay) {
  if (reducedMotion.matches) return;
  if (place === "table") {
    const from = [innerWidth / 2, innerHeight * 0.55];
    return fountain("confetti", from, 30, Math.min(innerWidth, innerHeight) * 0.6, {
      duration: 2200,
    });
  }
  const slot = find(`[data-place="${place}"]`);
  if (!slot) return;
  fountain("confetti", middleOf(slot.getBoundingClientRect()), 8, 56, { duration: 800, delay });
  slot.animate(
    { scale: [1, 1.45, 1], zIndex: [1, 1] },
    { duration: 450, delay, easing: "ease-out" },
  );
}
