// Lets every entrant read the one copy of Python's library, where each would hold its own.

export const LIBRARY = "/lib/python314.zip";

/** @param {Blob} library @returns {import("pyodide").PyodideConfig["fsInit"]} */
export const mounting = (library) => async (files) => {
  const blobs = [{ name: "library.zip", data: library }];
  files.mkdir("/shared");
  files.mount(files.filesystems.WORKERFS, { blobs }, "/shared");
  files.unlink(LIBRARY);
  files.symlink("/shared/library.zip", LIBRARY);
};
