// An entrant starts from a few modules, and reads any other from the one library that all share.

const LIBRARY = "/lib/python314.zip";

/** @typedef {{first: Blob, whole: Blob}} Libraries */

/** @param {import("pyodide").PyodideAPI} pyodide @returns {Libraries} */
export function librariesOf(pyodide) {
  const read = (/** @type {string} */ file) =>
    new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (pyodide.FS.readFile(file))]);
  pyodide.pyimport("zipfile").ZipFile(LIBRARY).extract("entrant.zip", "/tmp");
  return { first: read("/tmp/entrant.zip"), whole: read(LIBRARY) };
}

/** @param {import("pyodide").PyodideAPI} pyodide @param {Blob} whole */
export function openWholeLibrary(pyodide, whole) {
  const { FS } = pyodide;
  FS.mkdir("/shared");
  FS.mount(FS.filesystems.WORKERFS, { blobs: [{ name: "library.zip", data: whole }] }, "/shared");
  FS.unlink(LIBRARY);
  FS.symlink("/shared/library.zip", LIBRARY);
  // The asyncio that it started with is a stand-in.
  pyodide.runPython(
    "import importlib, sys; importlib.invalidate_caches(); del sys.modules['asyncio']",
  );
}
