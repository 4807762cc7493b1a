// Prints the bytes that a script's pack() returns inside Pyodide: node in-pyodide.mjs PACKAGE STDLIB SCRIPT

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [engine, stdLibURL, script] = process.argv.slice(2);
// A fixed hash seed makes the bytecode, and so the page, the same on every build.
// Without debug ranges it keeps line numbers but not columns, which saves a tenth of its size.
const pyodide = await loadPyodide({
  stdLibURL,
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/source/gofish", engine);
pyodide.runPython("import sys; sys.path.append('/source'); sys.dont_write_bytecode = True");
pyodide.runPython(readFileSync(script, "utf8"));
process.stdout.write(pyodide.runPython("pack()").toJs());
