// Carries messages to Python in order, and commits each reply's transaction before showing it.

/** @import { Envelope, Message, Rejection, Reply } from "../door.d.ts" */
/** @import { Line } from "../runtime/line.js" */
import { TabStorage } from "./storage.js";

const PULSE = 3000; // Milliseconds. A worker that is killed says nothing, so it has to be asked.
const [ANSWER_LIMIT, LIMIT_PER_MEGABYTE] = [6, 10]; // Seconds.
// A slider or an editor sends many of these, and only the last one matters.
const SUPERSEDED = ["seek", "code", "paste"];

/** @typedef {{message: Message, revision: number}} Letter */

export class Connection {
  storage = new TabStorage(() => localStorage);
  /** What storage would not take, which a new worker needs. @type {Record<string, string>} */
  unsaved = {};
  /** null asks only whether the worker is alive. @type {(Letter | null)[]} */
  #queue = [];
  /** The one that Python has now. @type {Letter | null | undefined} */
  #sent;
  #busy = false;
  /** @type {Line | undefined} */
  #worker;
  #onReply;
  #onFailure;

  /**
   * @param {(reply: Reply) => void} onReply It must not throw.
   * @param {(error: unknown) => void} onFailure Python has died or stopped answering.
   */
  constructor(onReply, onFailure) {
    this.#onReply = onReply;
    this.#onFailure = onFailure;
    setInterval(() => {
      if (!this.#worker || this.#busy || document.hidden) return;
      this.#queue.push(null);
      this.#drain();
    }, PULSE);
  }

  /**
   * Begin with a started worker. What was sent before it was up follows the first message.
   * @param {Line} worker @param {Message} first
   */
  open(worker, first) {
    this.#worker = worker;
    this.storage = new TabStorage(() => localStorage);
    this.#queue.unshift({ message: first, revision: 0 });
    return this.#drain();
  }

  /** @param {Message} message @param {number} revision */
  send(message, revision) {
    const repeats = this.#queue.at(-1)?.message.type === message.type;
    if (repeats && SUPERSEDED.includes(message.type)) this.#queue.pop();
    this.#queue.push({ message, revision });
    this.#drain();
  }

  /** The messages whose effects are not yet stored. */
  get unanswered() {
    return [this.#sent, ...this.#queue].flatMap((letter) => letter?.message ?? []);
  }

  /** Take back what has not yet gone to Python. @param {Message["type"]} type */
  withdraw(type) {
    this.#queue = this.#queue.filter((letter) => letter?.message.type !== type);
  }

  async #drain() {
    const worker = this.#worker;
    if (this.#busy || !worker) return;
    this.#busy = true;
    try {
      while (this.#queue.length) {
        const letter = this.#queue.shift();
        this.#sent = letter;
        await (letter ? this.#exchange(worker, letter) : worker.ask("", ANSWER_LIMIT));
      }
    } catch (error) {
      this.#worker = undefined;
      this.#queue = [];
      worker.close();
      this.#onFailure(error);
    } finally {
      this.#busy = false;
      this.#sent = undefined;
    }
  }

  /** @param {Line} worker @param {Letter} letter */
  async #exchange(worker, letter) {
    const changes = this.storage.changes();
    const stored = Object.fromEntries(changes);
    const zone = -new Date().getTimezoneOffset();
    /** @type {Envelope} */
    const envelope = { ...letter, now: performance.now(), date: Date.now(), zone, stored };
    const text = JSON.stringify(envelope);
    const limit = ANSWER_LIMIT + (LIMIT_PER_MEGABYTE * text.length) / 1e6;
    /** @type {Reply | Rejection} */
    const reply = JSON.parse(await worker.ask(text, limit));
    if ("error" in reply) {
      if (letter.message.type === "start") throw new Error(reply.error);
      return console.warn(reply.error);
    }
    this.storage.acknowledge(changes);
    const writes = reply.effects.find((effect) => effect.type === "commit")?.writes;
    const outcome = writes ? this.storage.commit(writes) : "done";
    if (outcome !== "done") {
      this.#queue.unshift({ ...letter, message: { type: "refused", reason: outcome } });
      return;
    }
    this.unsaved = reply.effects.find((each) => each.type === "unsaved")?.texts ?? this.unsaved;
    this.#onReply(reply);
  }
}
