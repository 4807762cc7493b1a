// Finds how large a teacher's word can be on its card. Only the browser knows how text will wrap.

// Font sizes, in hundredths of a card's width.
const [LARGEST, SMALLEST] = [40, 3];

/** @type {Map<string, string>} */
const known = new Map();
// The typeface follows the first paint, and its letters are of other widths.
document.fonts.addEventListener("loadingdone", () => known.clear());

/** @param {HTMLElement} box @param {HTMLElement} text @param {"normal" | "anywhere"} wrap */
function largest(box, text, wrap) {
  text.style.overflowWrap = wrap;
  let [fits, tooLarge] = [SMALLEST, LARGEST + 1];
  while (tooLarge - fits > 1) {
    const size = Math.floor((fits + tooLarge) / 2);
    text.style.fontSize = `calc(var(--card) * ${size / 100})`;
    const isInside = text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight;
    [fits, tooLarge] = isInside ? [size, tooLarge] : [fits, size];
  }
  return fits / 100;
}

/** As styles: the size that breaks no word, and the one that may. @param {string} word */
export function wordSizes(word) {
  let sizes = known.get(word);
  if (sizes) return sizes;
  const box = Object.assign(document.createElement("span"), { className: "word probe" });
  const text = Object.assign(document.createElement("bdi"), { textContent: word });
  document.body.appendChild(box).append(text);
  sizes = `--whole:${largest(box, text, "normal")};--broken:${largest(box, text, "anywhere")}`;
  box.remove();
  known.set(word, sizes);
  return sizes;
}
