// What the build has put in the workshop's page.

/** @import { WorkshopBuild, WorkshopLabels } from "../door.d.ts" */
import { byId, find } from "../page/dom.js";

/** @type {WorkshopBuild} */
export const build = JSON.parse(byId("build").textContent ?? "");

/** @type {string} */
export const licences = JSON.parse(byId("notices").textContent ?? "");

/** @type {WorkshopLabels} */
export let labels;
/** @type {Record<string, string>} */
export let ruleTitles;

/** @param {string} language */
export function switchTo(language) {
  const texts = build.texts[language] ?? build.texts.en;
  labels = /** @type {typeof texts.labels & WorkshopLabels} */ (texts.labels);
  ruleTitles = texts.rules;
  document.documentElement.lang = language;
  document.title = labels.title;
  find("h1")?.replaceChildren(labels.heading);
}

switchTo(location.hash.slice(1) || "en");
