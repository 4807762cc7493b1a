// The game's worker: takes the runtime's pieces, then passes text through the door.

import { addPiece, bootPyodide } from "./pyodide.js";
import { Unpacker } from "./unpack.js";

/** @type {Record<string, Unpacker>} */
const texts = { translations: new Unpacker(), emoji: new Unpacker() };
/** @type {Promise<(text: string) => string> | undefined} */
let door;

async function openDoor() {
  const { Door } = (await bootPyodide()).pyimport("gofish.app.door");
  const arriving = Object.values(texts).map((each) => each.response("application/json").text());
  const { handle } = Door(...(await Promise.all(arriving)));
  self.postMessage({ reply: "" });
  return handle;
}

/** @param {unknown} error */
const fail = (error) => self.postMessage({ failure: `${error}` });

self.onmessage = async ({ data }) => {
  try {
    door ??= openDoor();
    if (data.part in texts) texts[data.part].add(data);
    else if (data.part) addPiece(data);
    const handle = await door;
    if (typeof data === "string") self.postMessage({ reply: data && handle(data) });
  } catch (error) {
    fail(error);
  }
};
