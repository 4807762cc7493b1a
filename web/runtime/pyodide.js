// Boots Pyodide inside a worker from parts that the page posts, with no network.

import { Unpacker } from "./unpack.js";

// Pyodide refuses a classic worker, which it tells by this function.
Object.assign(self, { importScripts: undefined });

const NOWHERE = "https://gofish.invalid/";
const parts = { wasm: new Unpacker(), library: new Unpacker() };

/** Python's wasm, once it is compiled. @type {WebAssembly.Module | undefined} */
export let compiled;

/** @param {import("./pieces.js").Piece} piece */
export function addPiece(piece) {
  parts[/** @type {keyof typeof parts} */ (piece.part)].add(piece);
}

/**
 * @param {import("pyodide").PyodideConfig} [options]
 * @param {{module: WebAssembly.Module, library: Blob}} [lent] By another worker, in place of the pieces.
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export function bootPyodide(options, lent) {
  return new Promise((resolve, reject) => {
    const module = lent?.module;
    const library = (lent?.library ?? parts.library.response("application/zip")).arrayBuffer();
    library.catch(reject);
    self.fetch = async (address) => {
      if (`${address}` === `${NOWHERE}pyodide.asm.wasm`)
        return parts.wasm.response("application/wasm");
      if (`${address}` === `${NOWHERE}python_stdlib.zip`) return new Response(await library);
      throw new TypeError("There is no network here.");
    };
    // When wasm fails to start, Pyodide only warns, and its promise never settles.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const started = module
        ? WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }))
        : instantiate(source, imports);
      started.then((result) => {
        compiled = result.module;
      }, reject);
      return started;
    };
    loadPyodide({
      indexURL: NOWHERE,
      packageBaseUrl: NOWHERE,
      lockFileContents: PYODIDE_LOCK,
      createPyodideModule: _createPyodideModule,
      ...options,
    }).then(resolve, reject);
  });
}
