// Moves cards between the pond, the hands and the books.

/** @import { Flight } from "./types.js" */
import { render } from "lit-html";
import { byId, find, findAll } from "./dom.js";
import { card } from "./render/cards.js";

const EASING = "cubic-bezier(.3, 0, .2, 1)";
const SIZE = 100; // Flying cards are drawn this wide, then scaled.
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} place @param {string | null} spelling */
function spot(place, spelling) {
  const area = find(`[data-place="${place}"]`);
  if (!area) return null;
  const own = spelling && find(`[data-card="${spelling}"]`, area);
  return own || findAll(".card", area).at(-1) || area;
}

/** @param {DOMRect} box */
function over(box) {
  const scale = Math.min(box.width / SIZE, box.height / (SIZE * 1.4), 1.5);
  const [x, y] = [box.left + box.width / 2 - SIZE / 2, box.top + box.height / 2 - SIZE * 0.7];
  return { x, y, scale };
}

/** @param {Flight} flight @param {DOMRect} from @param {number} duration @param {number} delay */
function fly(flight, from, duration, delay) {
  const landing = spot(flight.to, flight.card);
  if (!landing) return;
  const [a, b] = [over(from), over(landing.getBoundingClientRect())];
  // A face-up card grows on its way, so that it can be read even between two small piles.
  const scale = Math.max((a.scale + b.scale) / 2, flight.card ? 0.7 : 0);
  const path = [a, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, scale }, b];
  const ghost = byId("flights").appendChild(document.createElement("div"));
  render(card(flight.card), ghost);
  const frames = path.map((at) => ({
    transform: `translate(${at.x}px, ${at.y}px) scale(${at.scale})`,
  }));
  const motion = ghost.animate(frames, { duration, delay, easing: EASING, fill: "both" });
  motion.onfinish = motion.oncancel = () => ghost.remove();
  if (landing.matches(".card")) landing.animate({ opacity: [0, 0] }, duration + delay);
}

/**
 * Note where everything is before a new screen is drawn; call the result afterwards.
 * @param {Flight[]} flights @param {number} duration @param {boolean} sameDeal
 */
export function prepareMotion(flights, duration, sameDeal) {
  if (!sameDeal) {
    for (const element of findAll("#flights > *, .card")) {
      for (const motion of element.getAnimations()) motion.cancel();
    }
    byId("flights").replaceChildren();
  }
  if (!flights.length || stillness.matches) return () => {};
  const box = (/** @type {Flight} */ { from, card }) => spot(from, card)?.getBoundingClientRect();
  const starts = sameDeal ? flights.map(box) : [];
  const groups = sameDeal ? findAll(".group") : [];
  const places = groups.map((group) => group.getBoundingClientRect());

  return () => {
    const stagger = duration * Math.min(0.15, 1 / flights.length);
    flights.forEach((flight, number) => {
      const from = starts[number] ?? box(flight);
      if (from) fly(flight, from, duration, number * stagger);
    });
    const moves = groups.map((group) => group.getBoundingClientRect());
    groups.forEach((group, number) => {
      const [was, is] = [places[number], moves[number]];
      const translate = [`${was.left - is.left}px ${was.top - is.top}px`, "0 0"];
      if (group.isConnected) group.animate({ translate }, { duration, easing: EASING });
    });
  };
}
