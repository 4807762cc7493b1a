// The only code that touches IndexedDB: a teacher's photos, each a data address under its name.

/** @typedef {Record<string, string>} Photos */

const [DATABASE, STORE] = ["gofish:photos", "photos"];

/** Those that this tab has shown or added. @type {Map<string, string>} */
const atHand = new Map();

/**
 * One transaction, made whole or not at all.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
function transact(mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(STORE, mode);
        transaction.onabort = () => reject(transaction.error);
        const result = work(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(result);
      } catch (error) {
        reject(error);
      } finally {
        opening.result.close(); // It waits for the transaction.
      }
    };
  });
}

/** @param {string} name */
export const photoAtHand = (name) => atHand.get(name);

/** Those of them that are to be had. @param {string[]} names @returns {Promise<Photos>} */
export async function readPhotos(names) {
  const wanted = names.filter((name) => !atHand.has(name));
  if (wanted.length) {
    const reading = transact("readonly", (store) => wanted.map((name) => store.get(name)));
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
  await transact("readwrite", (store) => entries.map(([name, photo]) => store.put(photo, name)));
  for (const [name, photo] of entries) atHand.set(name, photo);
}

/** One that has come back into use, as by an undo, is stored again. @param {string[]} names */
export function keepPhotos(names) {
  const keeping = transact("readwrite", (store) => {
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
