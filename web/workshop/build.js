// What the build has put in the workshop's page.

import { byId } from "../dom.js";

/** @type {import("../door.d.ts").WorkshopBuild} */
export const build = JSON.parse(byId("build").textContent ?? "");

/** @type {import("../door.d.ts").WorkshopLabels} */
export const labels = JSON.parse(byId("labels").textContent ?? "");

/** @type {string} */
export const licences = JSON.parse(byId("notices").textContent ?? "");
