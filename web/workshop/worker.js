// The worker that runs a visitor's code.

/** @import { Order } from "../door.d.ts" */
import { addPiece, startPython } from "../engine/python.js";

/** @type {ReturnType<typeof start>} */
let ready;

async function start() {
  const pyodide = await startPython();
  const post = (/** @type {string} */ news) => self.postMessage({ news });
  const { handle } = pyodide.pyimport("gofish.arena.sandbox").Sandbox(post);
  self.postMessage({ reply: "{}" });
  return { pyodide, handle };
}

/** @param {import("./sandbox.js").Wheel} wheel */
async function install({ name, bytes }) {
  const { pyodide, handle } = await ready;
  const path = `/tmp/${name}`;
  pyodide.FS.writeFile(path, new Uint8Array(bytes));
  const carryOut = (/** @type {Order} */ order) => handle(JSON.stringify(order));
  const checked = carryOut({ task: "inspect", path });
  if (JSON.parse(checked).problem) return checked;
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
  return carryOut({ task: "installed" });
}

self.onmessage = async ({ data }) => {
  try {
    ready ??= start();
    if (data.part) addPiece(data);
    const { handle } = await ready;
    if (data.order) self.postMessage({ reply: handle(data.order) });
    if (data.wheel) self.postMessage({ reply: await install(data.wheel) });
  } catch (error) {
    self.postMessage({ failure: `${error}`.trim().split("\n").at(-1) });
  }
};
