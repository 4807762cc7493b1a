// The dialogs. Each is always in the page, and has its contents while it is open.

/** @import { Screen } from "../door.d.ts" */
import { helpSheet } from "../features/help/help.js";
import { extrasSheet, menuSheet } from "../features/menu/menu.js";

/** @type {((screen: Screen) => unknown)[]} */
const SHEETS = [menuSheet, helpSheet, extrasSheet];

/** @param {typeof SHEETS} later */
export const addSheets = (later) => SHEETS.push(...later);

/** @param {Screen} screen */
export const sheets = (screen) => SHEETS.map((draw) => draw(screen));
