// Starts the game's Python in a worker, from the pieces that follow the shell in the page.

import { labels } from "../page/labels.js";
import { Line } from "../runtime/line.js";
import { pieces, workerScript } from "../runtime/pieces.js";

const START_LIMIT = 60; // Seconds. It only has to tell a slow phone from a dead worker.

/**
 * @param {number} total The number of pieces in the page.
 * @param {(share: number) => void} onProgress Told what share of them has arrived.
 */
export async function startPython(total, onProgress) {
  if (typeof WebAssembly !== "object") throw new Error(labels.no_webassembly);
  const address = URL.createObjectURL(await workerScript(labels.cut_short));
  const line = new Line(new Worker(address));
  try {
    let count = 0;
    for await (const piece of pieces(total, labels.cut_short)) {
      line.post(piece);
      onProgress(++count / total);
    }
    await line.reply(START_LIMIT);
    return line;
  } catch (error) {
    line.close();
    throw error;
  } finally {
    URL.revokeObjectURL(address);
  }
}
