// A worker with one entrant of a tournament. Its Python has no way out but its answers.

import { bootPyodide } from "../../runtime/pyodide.js";
import { Library, SHARED_LIBRARY } from "./library.js";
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
export async function startEntrant(start) {
  limitMemory();
  Object.assign(self, { Worker: undefined, BroadcastChannel: undefined });
  const library = new Library(start.library);
  const options = {
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONPATH: SHARED_LIBRARY },
    fsInit: library.lend.bind(library),
    stdout() {},
    stderr() {},
  };
  const pyodide = await bootPyodide(options, start.module);
  limitStack(pyodide);
  pyodide.unregisterJsModule("pyodide_js");
  pyodide.runPython("import sys; del sys.modules['pyodide_js']");
  const host = pyodide.pyimport("gofish.arena.host").Host();
  library.share(pyodide.FS);
  return host.answer_text;
}
