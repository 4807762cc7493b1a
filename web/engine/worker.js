// The game's worker: takes the runtime's pieces, then passes text through the door.

import { addPiece, startPython } from "./python.js";

/** @type {Promise<(text: string) => string> | undefined} */
let door;

async function openDoor() {
  const pyodide = await startPython();
  const { handle } = pyodide.pyimport("gofish.bridge").Door();
  self.postMessage({ ready: true });
  return handle;
}

/** @param {unknown} error */
const fail = (error) => self.postMessage({ failure: `${error}` });

self.onmessage = async ({ data }) => {
  try {
    door ??= openDoor();
    if (typeof data !== "string") addPiece(data);
    const handle = await door;
    if (typeof data === "string") self.postMessage({ reply: data && handle(data) });
  } catch (error) {
    fail(error);
  }
};
