// The referee's end of the entrants' workers: starts them, times them, and ends them.

/** @import { Piece } from "../../runtime/pieces.js" */
import { compiled } from "../../runtime/pyodide.js";
import { START_LIMIT, TIME_LIMIT } from "../limits.js";

const MOST_KEPT = 12; // Each holds a whole Python. This is a group of the tournament's, and four.
const LONGEST_ANSWER = 100_000;

class Entrant {
  /** The table that it is playing at. @type {number | null} */
  table = null;
  #worker = new Worker(self.location.href);
  /** @type {(answer: string | null) => void} */
  #resolve = () => {};
  #secondsLeft = Number.POSITIVE_INFINITY;

  constructor() {
    this.#worker.onmessage = ({ data }) => {
      const isAnswer = typeof data?.reply === "string" && data.reply.length < LONGEST_ANSWER;
      this.#finish(isAnswer ? data.reply : "");
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#finish("");
    };
  }

  /** @param {Piece[]} pieces */
  async start(pieces) {
    const started = this.ask({ role: "entrant", module: compiled }, START_LIMIT);
    for (const piece of pieces) if (piece.part === "library") this.#worker.postMessage(piece);
    if (!(await started)) throw new Error("Python could not start for every bot");
  }

  /**
   * @param {unknown} message @param {number} seconds
   * @returns {Promise<string | null>} Null if time ran out, and empty if its Python has died.
   */
  ask(message, seconds) {
    this.#secondsLeft = seconds;
    this.#worker.postMessage(message);
    return new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  /** Time is counted in ticks, so that a sleeping computer costs nobody a game. */
  tick() {
    if (--this.#secondsLeft < 0) this.#finish(null);
  }

  stop() {
    this.#worker.terminate();
  }

  /** @param {string | null} answer */
  #finish(answer) {
    this.#secondsLeft = Number.POSITIVE_INFINITY;
    this.#resolve(answer);
  }
}

export class Entrants {
  /** The one that has waited longest comes first. @type {Map<string, Entrant>} */
  #running = new Map();
  #pieces;
  #answers;

  /**
   * @param {Piece[]} pieces
   * @param {{noAnswer: (seconds: number) => string, ended: string}} answers For one that gives none.
   */
  constructor(pieces, answers) {
    this.#pieces = pieces;
    this.#answers = answers;
    setInterval(() => {
      for (const each of this.#running.values()) each.tick();
    }, 1000);
  }

  /** @param {number} table @param {string} name @param {string} message @param {number} limits */
  async carry(table, name, message, limits) {
    if (!message) {
      this.#stop(name);
      return "{}";
    }
    const entrant = this.#running.get(name) ?? (await this.#start(table, name));
    entrant.table = table;
    const answer = await entrant.ask(message, TIME_LIMIT * limits);
    if (answer === null) return this.#answers.noAnswer(TIME_LIMIT * limits);
    return answer || this.#answers.ended;
  }

  /** @param {number} table */
  leave(table) {
    for (const [name, entrant] of [...this.#running]) {
      if (entrant.table !== table) continue;
      entrant.table = null;
      this.#running.delete(name);
      this.#running.set(name, entrant);
    }
  }

  /** @param {number} table @param {string} name */
  async #start(table, name) {
    const idle = [...this.#running].find(([, each]) => each.table === null);
    if (idle && this.#running.size >= MOST_KEPT) this.#stop(idle[0]);
    const entrant = Object.assign(new Entrant(), { table });
    this.#running.set(name, entrant);
    await entrant.start(this.#pieces);
    return entrant;
  }

  /** @param {string} name */
  #stop(name) {
    this.#running.get(name)?.stop();
    this.#running.delete(name);
  }
}
