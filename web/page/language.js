// Puts the parts of the page that Python does not describe into the language that it names.

/** @import { TabStorage } from "../door/storage.js" */
import { asksFor, parameters } from "../door/address.js";
import { SETTINGS_KEY } from "../door/storage.js";
import { rewriteTextUnderBoard } from "../features/help/under-board.js";
import { clearAnnouncements } from "../output/announce.js";
import { build } from "../start/build.js";
import { describeIcon } from "../start/home-screen.js";
import { find } from "./dom.js";
import { labels, useTexts } from "./labels.js";
import { inUse, languageOf, setInUse } from "./locale.js";

/** @param {TabStorage} storage @returns {unknown} */
function chosen(storage) {
  try {
    const { chosen, children } = JSON.parse(storage.read().get(SETTINGS_KEY) ?? "");
    return (asksFor("children") && children.lang) || chosen.lang;
  } catch {
    return undefined; // Nothing is stored, or Python will report the damage.
  }
}

/** What Python is likely to decide, for the wait until it has. @param {TabStorage} storage */
export function expectedLanguage(storage) {
  const tags = [parameters().lang, chosen(storage), ...navigator.languages];
  const codes = tags.map((tag) => `${tag}`.trim().toLowerCase().replace("_", "-"));
  const known = codes.flatMap((code) => [code, languageOf(code)]);
  return known.find((code) => build.languages.includes(code)) ?? "en";
}

/** @param {string} language */
export function switchTo(language) {
  if (language === inUse()) return;
  useTexts(language);
  setInUse(language);
  clearAnnouncements(); // They would be read in the wrong voice.
  document.title = labels.page_title;
  find("#too-small a")?.replaceChildren(labels.play_on_own_page);
  describeIcon();
  rewriteTextUnderBoard();
}
