// Moves cards between the pond, the hands and the rack.

/** @import { Flight } from "../door.d.ts" */
import { render } from "lit-html";
import { byId, find, findAll } from "../page/dom.js";
import { card } from "./cards.js";
import { middleOf, playOnce, reducedMotion, splash } from "./flourishes.js";

const EASING = "cubic-bezier(.3, 0, .2, 1)";
const SIZE = 100; // Flying cards are drawn this wide, then scaled.

/** @param {string} place @param {string | null} spelling */
function spot(place, spelling) {
  const area = find(`[data-place="${place}"]`);
  if (!area) return null;
  const own = spelling && find(`[data-card="${spelling}"]`, area);
  return own || findAll(".card, .fan i", area).at(-1) || area;
}

/** @param {DOMRect} box */
function over(box) {
  const scale = Math.min(box.width / SIZE, box.height / (SIZE * 1.4), 1.5);
  const [x, y] = middleOf(box);
  return { x: x - SIZE / 2, y: y - SIZE * 0.7, scale };
}

/** @typedef {{flight: Flight, from: DOMRect, to: DOMRect, landing: Element}} Route */

/** @param {Route} route @param {number} duration @param {number} delay */
function fly({ flight, from, to, landing }, duration, delay) {
  const [a, b] = [over(from), over(to)];
  // A face-up card grows on its way, so that it can be read even between two small places.
  const scale = Math.max((a.scale + b.scale) / 2, flight.card ? 0.7 : 0) * 1.1;
  const [across, down] = [b.x - a.x, b.y - a.y];
  const top = { x: a.x + across / 2, y: a.y + down / 2 - Math.hypot(across, down) / 6, scale };
  const tilts = [0, across < 0 ? -14 : 14, 0];
  const frames = [a, top, b].map((at, step) => ({
    transform: `translate(${at.x}px, ${at.y}px) scale(${at.scale}) rotate(${tilts[step]}deg)`,
  }));
  const ghost = document.createElement("div");
  render(card(flight.card), ghost);
  playOnce(ghost, frames, { duration, delay, easing: EASING });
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
  if (!flights.length || reducedMotion.matches) return () => {};
  const box = (/** @type {Flight} */ { start, card }) => spot(start, card)?.getBoundingClientRect();
  const starts = sameDeal ? flights.map(box) : [];
  const groups = sameDeal ? findAll(".group") : [];
  const places = groups.map((group) => group.getBoundingClientRect());

  return () => {
    // Measure everything first: each measurement after a change would lay the page out again.
    const routes = flights.flatMap((flight, number) => {
      const [from, landing] = [starts[number] ?? box(flight), spot(flight.end, flight.card)];
      return from && landing ? { flight, from, to: landing.getBoundingClientRect(), landing } : [];
    });
    const moves = groups.map((group) => group.getBoundingClientRect());
    const stagger = duration * Math.min(0.15, 1 / flights.length);
    for (const [number, route] of routes.entries()) fly(route, duration, number * stagger);
    const fished = routes.find(({ flight }) => flight.start === "pond");
    if (fished) splash(fished.from, duration);
    groups.forEach((group, number) => {
      const [was, is] = [places[number], moves[number]];
      const translate = [`${was.left - is.left}px ${was.top - is.top}px`, "0 0"];
      if (group.isConnected) group.animate({ translate }, { duration, easing: EASING });
    });
  };
}
