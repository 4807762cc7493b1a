// The page's fixed text, which the build takes from Python's catalogue.

import { byId } from "./dom.js";

/** @type {import("./door.d.ts").Labels} */
export const labels = JSON.parse(byId("labels").textContent ?? "");
