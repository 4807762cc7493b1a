// A worker with one entrant of a tournament. Its Python has no way out but its answers.

import { bootPyodide } from "../../runtime/pyodide.js";
import { openWholeLibrary } from "./library.js";
import { limitStack } from "./stack.js";

const MEMORY_LIMIT = 200e6; // Bytes.
const PAGE = 65_536;

/** Python then raises MemoryError, well before the tab would crash. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE > MEMORY_LIMIT) throw new RangeError("No memory");
    return grow.call(this, pages);
  };
}

/** @param {import("../worker.js").Start} start @returns {Promise<import("../worker.js").Answerer>} */
export async function startEntrant({ module, libraries }) {
  limitMemory();
  Object.assign(self, { Worker: undefined, BroadcastChannel: undefined });
  const options = { jsglobals: {}, env: { PYTHONHASHSEED: "0" }, stdout() {}, stderr() {} };
  const pyodide = await bootPyodide(options, { module, library: libraries.first });
  const host = pyodide.pyimport("gofish.arena.host").Host();
  openWholeLibrary(pyodide, libraries.whole);
  limitStack(pyodide);
  pyodide.unregisterJsModule("pyodide_js");
  return host.answer_text;
}
