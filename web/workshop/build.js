// What the build has put in the workshop's page.

/** @import { WorkshopBuild, WorkshopLabels, WorkshopTexts } from "../door.d.ts" */
import { byId, find } from "../page/dom.js";

/** @type {WorkshopBuild} */
export const build = JSON.parse(byId("build").textContent ?? "");

/** @type {string} */
export const licences = JSON.parse(byId("notices").textContent ?? "");

/** @type {WorkshopLabels} */
export let labels;
/** @type {WorkshopTexts} */
export let texts;

/** @param {string} language */
export function switchTo(language) {
  const known = language in build.texts ? language : "en";
  texts = build.texts[known];
  labels = /** @type {typeof texts.labels & WorkshopLabels} */ (texts.labels);
  document.documentElement.lang = known;
  document.title = labels.title;
  find("h1")?.replaceChildren(labels.heading);
}

switchTo(location.hash.slice(1) || "en");
