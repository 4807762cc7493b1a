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

/** The visitor's own variety of a language, such as fr-CA, if the browser names one. @param {string} [code] */
export const locale = (code = language) =>
  navigator.languages.find((tag) => languageOf(tag) === code) ?? code;
