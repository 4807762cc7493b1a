// Each of the workshop's workers. It is told its role, then sent the runtime's pieces, then work.

import { addPiece } from "../runtime/pyodide.js";
import { startEntrant } from "./roles/entrant.js";
import { startReferee } from "./roles/referee.js";
import { startVisitor } from "./roles/visitor.js";

/** @typedef {(work: MessageEvent["data"]) => string | Promise<string>} Answerer */
/** @typedef {{translations: string, module: WebAssembly.Module, libraries: import("./roles/library.js").Libraries}} Start */
/** @typedef {keyof typeof ROLES} Role */

const ROLES = { visitor: startVisitor, referee: startReferee, entrant: startEntrant };
/** @type {Promise<Answerer>} */
let started;

self.onmessage = async ({ data }) => {
  try {
    if (data.part) {
      addPiece(data);
    } else if (data.role) {
      started = ROLES[/** @type {Role} */ (data.role)](data);
      await started;
      self.postMessage({ reply: "{}" });
    } else {
      const answer = await started;
      self.postMessage({ reply: await answer(data) });
    }
  } catch (error) {
    self.postMessage({ failure: `${error}`.trim().split("\n").at(-1) });
  }
};
