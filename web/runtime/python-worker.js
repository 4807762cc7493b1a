// The page's end of the worker: starts it, and asks it one thing at a time.

import { labels } from "../page/labels.js";
import { pieces, workerScript } from "./pieces.js";

// Seconds. Generous, since they only have to tell a slow phone from a dead worker.
const [START_LIMIT, ANSWER_LIMIT, LIMIT_PER_MEGABYTE] = [60, 6, 10];

export class PythonWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void} | undefined} */
  #waiting;
  /** @type {Error | undefined} */
  #failure;

  /**
   * @param {number} total The number of pieces in the page.
   * @param {(share: number) => void} onProgress Told what share of them has arrived.
   */
  async start(total, onProgress) {
    if (typeof WebAssembly !== "object") throw new Error(labels.no_webassembly);
    this.#spawn(await workerScript(labels.cut_short));
    let count = 0;
    for await (const piece of pieces(total, labels.cut_short)) {
      this.#worker?.postMessage(piece);
      onProgress(++count / total);
    }
    await this.#answer(START_LIMIT);
  }

  /** @param {string} text */
  call(text) {
    this.#worker?.postMessage(text);
    return this.#answer(ANSWER_LIMIT + (LIMIT_PER_MEGABYTE * text.length) / 1e6);
  }

  stop() {
    this.#worker?.terminate();
  }

  /** @param {Blob} source */
  #spawn(source) {
    const address = URL.createObjectURL(source);
    this.#worker = new Worker(address);
    this.#worker.onerror = (event) => this.#fail(event.message || labels.worker_failed);
    this.#worker.onmessage = ({ data }) => {
      URL.revokeObjectURL(address);
      if (data.failure) this.#fail(data.failure);
      else this.#waiting?.resolve(data.reply);
    };
  }

  /** @param {number} limit @returns {Promise<string>} */
  async #answer(limit) {
    if (this.#failure) throw this.#failure;
    // Counted in ticks, so that the time a tab spends frozen is not held against the worker.
    let ticks = 0;
    const timer = setInterval(() => ++ticks > limit && this.#fail(labels.no_answer), 1000);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
      });
    } finally {
      clearInterval(timer);
    }
  }

  /** @param {string} why */
  #fail(why) {
    this.#failure = new Error(why);
    this.#waiting?.reject(this.#failure);
  }
}
