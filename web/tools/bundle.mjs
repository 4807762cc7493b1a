// Prints one minified bundle: node bundle.mjs ENTRY

import { buildSync } from "esbuild";

const { outputFiles } = buildSync({
  entryPoints: process.argv.slice(2),
  bundle: true,
  minify: true,
  write: false,
  loader: { ".woff2": "dataurl" },
  legalComments: "none", // The page carries the full notices.
  target: ["chrome112", "firefox121", "safari16.4"],
});
process.stdout.write(outputFiles[0].text.trim());
