// Lets every entrant read the one copy of Python's library, where each would hold its own.

const [FOLDER, NAME] = ["/shared", "library.zip"];
export const SHARED_LIBRARY = `${FOLDER}/${NAME}`;

/** @typedef {import("pyodide").PyodideAPI["FS"]} Files */

/** @param {Files} files */
export const libraryIn = (files) =>
  new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (files.readFile("/lib/python314.zip"))]);

/** Python starts from a copy in memory, since its many small reads of a blob would cost more. */
export class Library {
  #blob;
  #copy = new ArrayBuffer();

  /** @param {Blob} blob */
  constructor(blob) {
    this.#blob = blob;
  }

  /** @param {Files} files */
  async lend(files) {
    this.#copy = await this.#blob.arrayBuffer();
    files.mkdir(FOLDER);
    files.createDataFile(FOLDER, NAME, new Uint8Array(this.#copy), true, false, true);
  }

  /** @param {Files} files */
  share(files) {
    files.unlink(SHARED_LIBRARY);
    files.mount(files.filesystems.WORKERFS, { blobs: [{ name: NAME, data: this.#blob }] }, FOLDER);
    this.#copy.transfer(0); // Frees it now, where the collector would wait.
  }
}
