// Carries messages to Python in order, each with the time and the state of storage.

/** @import { Message, Reply } from "./types.js" */
/** @import { Engine } from "./engine/engine.js" */
import { Storage } from "./storage.js";

export class Door {
  /** @type {Message[]} */
  #queue = [];
  #storage = new Storage();
  #busy = false;
  /** @type {Engine | undefined} */
  #engine;
  #onReply;
  #onFailure;

  /** @param {(reply: Reply) => void} onReply @param {(error: unknown) => void} onFailure */
  constructor(onReply, onFailure) {
    this.#onReply = onReply;
    this.#onFailure = onFailure;
  }

  /**
   * Begin with a started engine. What was sent before it was up follows the first message.
   * @param {Engine} engine @param {Message} first
   */
  open(engine, first) {
    this.#engine = engine;
    this.#storage = new Storage();
    this.#queue.unshift(first);
    this.#drain();
  }

  /** @param {Message} message */
  send(message) {
    this.#queue.push(message);
    this.#drain();
  }

  async #drain() {
    const engine = this.#engine;
    if (this.#busy || !engine) return;
    this.#busy = true;
    try {
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        await this.#exchange(engine, next);
      }
    } catch (error) {
      this.#engine = undefined;
      this.#queue = [];
      engine.stop();
      this.#onFailure(error);
    } finally {
      this.#busy = false;
    }
  }

  /** @param {Engine} engine @param {Message} message */
  async #exchange(engine, message) {
    const envelope = { now: performance.now(), date: Date.now(), stored: this.#storage.report() };
    const reply = JSON.parse(await engine.call(JSON.stringify({ ...message, ...envelope })));
    if (reply.error) throw new Error(reply.error);
    const trouble = this.#storage.write(reply.store);
    if (trouble) this.#queue.unshift({ ...trouble, revision: reply.screen.revision });
    this.#onReply(reply);
  }
}
