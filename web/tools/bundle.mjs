// Prints one minified bundle: node bundle.mjs ENTRY
//
// The page's script comes in two: the shell, and `later.js`, which the first paint does not wait
// for. A module that both use is in the shell alone, which lends it to the other.

import { resolve } from "node:path";
import { build } from "esbuild";

const [SHELL, LATER] = ["main.js", "later.js"];
const LENT = 'window[Symbol.for("gofish")]';

/** @param {import("esbuild").BuildOptions} options */
const bundled = (options) =>
  build({
    bundle: true,
    minify: true,
    loader: { ".woff2": "dataurl" },
    legalComments: "none", // The page carries the full notices.
    target: ["chrome112", "firefox121", "safari16.4"],
    ...options,
    write: false,
    metafile: true,
  });

/** @typedef {{importer: string, original?: string, path: string}} Loan */

/** Each import of a module of the shell by one that is not. @returns {Promise<Loan[]>} */
async function loans() {
  const [shell, later] = await Promise.all(
    [SHELL, LATER].map((each) => bundled({ entryPoints: [each] })),
  );
  const isInShell = (/** @type {string} */ path) => path in shell.metafile.inputs;
  return Object.entries(later.metafile.inputs)
    .flatMap(([importer, { imports }]) => imports.map((each) => ({ importer, ...each })))
    .filter(({ importer, path }) => isInShell(path) && !isInShell(importer));
}

/** @param {Loan[]} all */
const pathsOf = (all) => [...new Set(all.map(({ path }) => path))];

/** @param {Loan[]} all @returns {import("esbuild").BuildOptions} */
function lending(all) {
  const imports = pathsOf(all).map((path, number) => `import * as m${number} from "./${path}";`);
  const lend = `${LENT} = [${imports.map((_, number) => `m${number}`)}];`;
  return {
    stdin: { contents: [`import "./${SHELL}";`, ...imports, lend].join(""), resolveDir: "." },
  };
}

/** @param {Loan[]} all @returns {import("esbuild").BuildOptions} */
function borrowing(all) {
  /** @param {import("esbuild").PluginBuild} plugin */
  function setup({ onResolve, onLoad }) {
    onResolve({ filter: /./ }, ({ importer, path }) => {
      const loan = all.find(
        (each) => resolve(each.importer) === importer && each.original === path,
      );
      return loan && { path: `${pathsOf(all).indexOf(loan.path)}`, namespace: "lent" };
    });
    onLoad({ filter: /./, namespace: "lent" }, ({ path }) => ({
      contents: `module.exports = ${LENT}[${path}]`,
    }));
  }
  return { entryPoints: [LATER], plugins: [{ name: "borrowing", setup }] };
}

const entry = process.argv[2];
const split = { [SHELL]: lending, [LATER]: borrowing }[entry];
const { outputFiles } = await bundled(split ? split(await loans()) : { entryPoints: [entry] });
process.stdout.write(outputFiles[0].text.trim());
