// Each of the workshop's workers. It is told its role, then sent the runtime's pieces, then work.

/** @import { Piece } from "../runtime/pieces.js" */
import { addPiece } from "../runtime/pyodide.js";
import { startEntrant } from "./roles/entrant.js";
import { startReferee } from "./roles/referee.js";
import { startVisitor } from "./roles/visitor.js";

/** @typedef {(work: MessageEvent["data"]) => string | Promise<string>} Answerer */
/** @typedef {keyof typeof ROLES} Role */

/** @type {Piece[]} */
const pieces = [];
const ROLES = { visitor: startVisitor, referee: () => startReferee(pieces), entrant: startEntrant };
/** @type {Promise<Answerer>} */
let started;

self.onmessage = async ({ data }) => {
  try {
    if (data.part) {
      pieces.push(data);
      addPiece(data);
    } else if (data.role) {
      started = ROLES[/** @type {Role} */ (data.role)](data.module);
      await started;
      if (data.role !== "referee") pieces.length = 0;
      self.postMessage({ reply: "{}" });
    } else {
      const answer = await started;
      self.postMessage({ reply: await answer(data) });
    }
  } catch (error) {
    self.postMessage({ failure: `${error}`.trim().split("\n").at(-1) });
  }
};
