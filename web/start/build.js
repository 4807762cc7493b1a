// What the build has put in the page for the shell.

import { byId } from "../page/dom.js";

/** @type {import("../door.d.ts").Build} */
export const build = JSON.parse(byId("build").textContent ?? "");
