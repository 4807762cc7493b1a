// Has Python raise RecursionError before the browser's own stack runs out, which would end it.

// Bytes of Python's C stack. Chromium's ran out at 115,000 in the tightest case that was tried.
const ROOM = 110_000;

/** Pyodide has no public way to call these. @param {import("pyodide").PyodideAPI} pyodide */
export function limitStack(pyodide) {
  /** @type {Record<string, (...numbers: number[]) => number>} */
  const python = Reflect.get(pyodide, "_module");
  const lowest = python.stackSave() - ROOM;
  python._PyUnstable_ThreadState_SetStackProtection(python._PyThreadState_Get(), lowest, ROOM);
}
