// The language that the page is in, as the browser's own services need it.

let language = "en";

/** Not read from the page, whose `lang` a browser's translator may change. */
export const inUse = () => language;

/** @param {string} code */
export function setInUse(code) {
  language = code;
  document.documentElement.lang = code;
}

/** Without its region. @param {string} tag */
export const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** The visitor's own variety of it, such as fr-CA, if the browser names one. */
export const locale = () =>
  navigator.languages.find((tag) => languageOf(tag) === language) ?? language;
