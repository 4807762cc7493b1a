// Carries messages to Python in order, each with the time and the state of storage.

/** @import { Message, Reply } from "./types.js" */
/** @import { Engine } from "./engine/engine.js" */
import { Storage } from "./storage.js";

const PULSE = 3000; // Milliseconds. A worker that is killed says nothing, so it has to be asked.

export class Door {
  /** null asks only whether the worker is alive. @type {(Message | null)[]} */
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
    setInterval(() => this.#engine && !this.#busy && !document.hidden && this.send(null), PULSE);
  }

  /**
   * Begin with a started engine. What was sent before it was up follows the first message.
   * @param {Engine} engine @param {Message} first
   */
  open(engine, first) {
    this.#engine = engine;
    this.#storage = new Storage();
    this.#queue.unshift(first);
    return this.#drain();
  }

  /** @param {Message | null} message */
  send(message) {
    // A slider or an editor sends many, and only the last one matters.
    if (/^(seek|code)$/.test(`${message?.type}`) && this.#queue.at(-1)?.type === message?.type)
      this.#queue.pop();
    this.#queue.push(message);
    this.#drain();
  }

  async #drain() {
    const engine = this.#engine;
    if (this.#busy || !engine) return;
    this.#busy = true;
    try {
      while (this.#queue.length) {
        const next = this.#queue.shift();
        await (next ? this.#exchange(engine, next) : engine.call(""));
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
    if (reply.error && message.type === "start") throw new Error(reply.error);
    // Python has refused the message and changed nothing, so it has not heard of storage either.
    if (reply.error) return this.#storage.takeBack();
    const trouble = this.#storage.write(reply.store, reply.storeWhole);
    if (trouble) this.#queue.unshift({ ...trouble, revision: reply.screen.revision });
    this.#onReply(reply);
  }
}
