// Prints a PNG of the SVG on standard input: node rasterise.mjs WIDTH

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const value = Number(process.argv[2]);
const picture = new Resvg(readFileSync(0, "utf8"), { fitTo: { mode: "width", value } });
process.stdout.write(picture.render().asPng());
