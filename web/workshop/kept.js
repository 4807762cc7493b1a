// What the workshop keeps for itself: the place in the lesson, and the class's files and results.

import { transact } from "../door/database.js";

/** @typedef {"side" | "lesson" | "entries" | "results"} Key */

/** Undefined if there is nothing, or storage is blocked. @param {Key} key */
export async function recall(key) {
  const reading = transact("workshop", "readonly", (store) => store.get(key));
  return (await reading.catch(() => undefined))?.result;
}

/** Says whether the browser took it. @param {Key} key @param {unknown} value */
export const keep = (key, value) =>
  transact("workshop", "readwrite", (store) => store.put(value, key)).then(
    () => true,
    () => false,
  );
