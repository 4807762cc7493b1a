// Runs the page's storage code over a stand-in for localStorage, for the app's tests.
// Each line in is a call with the state of storage; each line out is its result and its writes.

import { createInterface } from "node:readline";
import { TabStorage } from "../door/storage.js";

/** @param {Map<string, string>} items */
const size = (items) => [...items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);

for await (const line of createInterface(process.stdin)) {
  const { method, args, items: given, unheard, quota } = JSON.parse(line);
  /** @type {Map<string, string>} */
  const items = new Map(Object.entries(given));
  /** @type {import("../door/storage.js").Write[]} */
  const written = [];
  const area = {
    get length() {
      return items.size;
    },
    key: (/** @type {number} */ place) => [...items.keys()][place],
    getItem: (/** @type {string} */ key) => items.get(key) ?? null,
    removeItem(/** @type {string} */ key) {
      items.delete(key);
      written.push([key, null]);
    },
    setItem(/** @type {string} */ key, /** @type {string} */ text) {
      // As in browsers, what does not grow is taken even when storage is over its quota.
      const after = size(new Map(items).set(key, text));
      if (quota !== null && after > quota && after > size(items)) throw new Error("Quota exceeded");
      items.set(key, text);
      written.push([key, text]);
    },
  };
  const storage = new TabStorage(() => area, new Map(items));
  storage.acknowledge(unheard);
  const result = Reflect.get(storage, method).apply(storage, args);
  console.log(JSON.stringify({ result: result ?? null, written }));
}
