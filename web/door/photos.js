// A teacher's photos, each a data address under its name.

import { transact } from "./database.js";

/** @typedef {Record<string, string>} Photos */

/** Those that this tab has shown or added. @type {Map<string, string>} */
const atHand = new Map();

/** @param {string} name */
export const photoAtHand = (name) => atHand.get(name);

/** Those of them that are to be had. @param {string[]} names @returns {Promise<Photos>} */
export async function readPhotos(names) {
  const wanted = names.filter((name) => !atHand.has(name));
  if (wanted.length) {
    const reading = transact("photos", "readonly", (store) =>
      wanted.map((name) => store.get(name)),
    );
    for (const [place, { result }] of (await reading.catch(() => [])).entries()) {
      if (result) atHand.set(wanted[place], result);
    }
  }
  return Object.fromEntries([...atHand].filter(([name]) => names.includes(name)));
}

/** A photo never changes, so that no game is harmed: a name in use keeps its own. @param {Photos} photos */
export async function addPhotos(photos) {
  const known = await readPhotos(Object.keys(photos));
  const entries = Object.entries({ ...photos, ...known });
  await transact("photos", "readwrite", (store) =>
    entries.map(([name, photo]) => store.put(photo, name)),
  );
  for (const [name, photo] of entries) atHand.set(name, photo);
}

/** One that has come back into use, as by an undo, is stored again. @param {string[]} names */
export function keepPhotos(names) {
  const keeping = transact("photos", "readwrite", (store) => {
    const listing = store.getAllKeys();
    listing.onsuccess = () => {
      const stored = listing.result.map(String);
      for (const name of stored) if (!names.includes(name)) store.delete(name);
      for (const name of names) {
        if (atHand.has(name) && !stored.includes(name)) store.put(atHand.get(name), name);
      }
    };
  });
  keeping.catch(() => {}); // Where storage is blocked, there is none to tidy.
}
