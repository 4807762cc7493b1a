// Finds how a teacher's word fits its card. Only the browser knows how text will wrap.

const [LARGEST, LARGEST_NUMERAL, SMALLEST] = [30, 54, 3]; // Font sizes, in hundredths of a card's width.
const [LEAST_TYPE, WIDEST_NEEDED] = [12, 110]; // Pixels. Three such cards fit across a phone.
const PROBE = 200;
const VOWELS = "aeiouyàáâäæèéêëìíîïòóôöœùúûüаеёиоуыэюя";
// Before the consonant that begins a syllable, or failing that after any six letters.
const BREAK = new RegExp(
  `\\p{L}{2,7}?(?<=[${VOWELS}].*)(?<![cpst](?=h)|c(?=k)|s(?=ch))(?=(?:sch|[cpst]h|ck|[^${VOWELS}\\P{L}])[${VOWELS}]\\p{L})|[A-Za-z]{6}(?=[A-Za-z]{3})`,
  "giu",
);

/** @typedef {{text: string, size: number, least: number}} Fit The least is the width of its card. */

/** @type {Map<string, Fit>} */
const known = new Map();
// The typeface follows the first paint, and its letters are of other widths.
document.fonts.addEventListener("loadingdone", () => known.clear());

/** @param {HTMLElement} box @param {HTMLElement} text */
function largest(box, text) {
  let [fits, tooLarge] = [SMALLEST, text.textContent.length > 2 ? LARGEST : LARGEST_NUMERAL];
  while (tooLarge - fits > 0.25) {
    const size = (fits + tooLarge) / 2;
    text.style.fontSize = `${(PROBE * size) / 100}px`;
    const isInside = text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight;
    [fits, tooLarge] = isInside ? [size, tooLarge] : [fits, size];
  }
  return Math.floor(fits * 10) / 1000;
}

/** With soft hyphens, since a browser may have no dictionary for its language. @param {string} word */
export const breakable = (word) => word.replace(BREAK, "$&\u00ad");

/**
 * The largest size that breaks no word. A card is widened to keep that readable, up to a point.
 * @param {string} word @param {number} height Of the room for it, in card widths.
 */
export function fitWord(word, height) {
  const key = `${height} ${word}`;
  let fit = known.get(key);
  if (fit) return fit;
  const box = Object.assign(document.createElement("span"), { className: "word probe" });
  const text = Object.assign(document.createElement("bdi"), { textContent: word });
  box.style.height = `${PROBE * height}px`;
  document.body.appendChild(box).append(text);
  const size = largest(box, text);
  box.remove();
  const least = Math.ceil(LEAST_TYPE / size);
  fit = {
    text: least > WIDEST_NEEDED ? breakable(word) : word,
    size,
    least: Math.min(least, WIDEST_NEEDED),
  };
  known.set(key, fit);
  return fit;
}
