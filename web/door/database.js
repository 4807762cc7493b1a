// The only code that touches IndexedDB.

/**
 * One transaction, made whole or not at all.
 * @template T @param {string} name Of a database, and of its one store.
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
export function transact(name, mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`gofish:${name}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(name);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(name, mode);
        transaction.onabort = () => reject(transaction.error);
        const result = work(transaction.objectStore(name));
        transaction.oncomplete = () => resolve(result);
      } catch (error) {
        reject(error);
      } finally {
        opening.result.close(); // It waits for the transaction.
      }
    };
  });
}
