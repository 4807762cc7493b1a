// The worker that runs the editor's code, and installs wheels.

/** @import { Order } from "../../door.d.ts" */
/** @import { Wheel } from "../sandbox.js" */
import { bootPyodide } from "../../runtime/pyodide.js";
import { limitStack } from "./stack.js";

/** @param {import("../worker.js").Start} start @returns {Promise<import("../worker.js").Answerer>} */
export async function startVisitor({ translations }) {
  const pyodide = await bootPyodide({ env: { PYTHONHASHSEED: "0" } });
  limitStack(pyodide);
  const post = (/** @type {string} */ news) => self.postMessage({ news });
  const { handle } = pyodide.pyimport("gofish.arena.sandbox").Sandbox(post, translations);
  const carryOut = (/** @type {Order} */ order) => handle(JSON.stringify(order));

  /** @param {Wheel} wheel */
  async function install({ name, bytes }) {
    const path = `/tmp/${name}`;
    pyodide.FS.writeFile(path, new Uint8Array(bytes));
    const checked = carryOut({ task: "inspect", path });
    const { wheel } = JSON.parse(checked);
    if (!wheel) return checked;
    await pyodide.pyimport("micropip").install.callKwargs(`emfs:${wheel}`, { deps: false });
    return carryOut({ task: "installed" });
  }

  return ({ order, wheel, language }) => (wheel ? install(wheel) : handle(order, language));
}
