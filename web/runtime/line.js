// The one way to call a worker: a question at a time, each with a time limit.

/** The worker's time ran out. */
export class Silence extends Error {}

/** A worker posts `{reply}` or `{failure}`, and before that perhaps `{news}`. Each holds text. */
export class Line {
  #end;
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void} | undefined} */
  #waiting;
  /** @type {Error | undefined} */
  #failure;
  #limit = 0;
  #seconds = 0;
  // Counted in ticks, so that time spent frozen or asleep is not held against the worker.
  #ticks = setInterval(() => {
    if (this.#waiting && ++this.#seconds > this.#limit) this.close(new Silence("No answer"));
  }, 1000);

  /**
   * @param {Worker | MessagePort} end
   * @param {(news: string) => boolean} [onNews] Says whether that was progress, which restarts
   *   the time limit.
   */
  constructor(end, onNews) {
    this.#end = end;
    end.onmessage = (/** @type {MessageEvent} */ { data }) => {
      if (typeof data?.reply === "string") this.#resolve(data.reply);
      else if (!(data?.news && onNews)) this.close(new Error(data?.failure));
      else if (onNews(data.news)) this.#seconds = 0;
    };
    if (!(end instanceof MessagePort))
      end.onerror = (event) => this.close(new Error(event.message));
  }

  get isOpen() {
    return !this.#failure;
  }

  /** @param {unknown} message */
  post(message) {
    this.#end.postMessage(message);
  }

  /** The next reply. Once one has failed, so do all. @param {number} seconds @returns {Promise<string>} */
  reply(seconds) {
    [this.#seconds, this.#limit] = [0, seconds];
    return new Promise((resolve, reject) => {
      if (this.#failure) reject(this.#failure);
      else this.#waiting = { resolve, reject };
    });
  }

  /** @param {unknown} message @param {number} seconds */
  ask(message, seconds) {
    this.post(message);
    return this.reply(seconds);
  }

  /** Ends the worker, however stuck. @param {Error} [failure] What whoever waits for it gets. */
  close(failure = new Error()) {
    this.#failure ??= failure;
    clearInterval(this.#ticks);
    if (this.#end instanceof MessagePort) this.#end.close();
    else this.#end.terminate();
    this.#waiting?.reject(this.#failure);
  }

  /** @param {string} reply */
  #resolve(reply) {
    this.#waiting?.resolve(reply);
    this.#waiting = undefined;
  }
}
