// The page's fixed text, which the build takes from Python's catalogues.

/** @import { Labels, Texts } from "../door.d.ts" */
import { byId } from "./dom.js";

/** @type {Texts} */
export let texts;
/** @type {Labels} */
export let labels;

/** @param {string} language */
export function useTexts(language) {
  texts = JSON.parse(byId(`texts-${language}`).textContent ?? "");
  labels = /** @type {Texts["labels"] & Labels} */ (texts.labels);
}

useTexts("en");
