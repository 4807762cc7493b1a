// The referee's end of the entrants' workers: starts them, calls them, and ends them.

/** @import { Piece } from "../runtime/pieces.js" */
import { Line, Silence } from "../runtime/line.js";
import { compiled } from "../runtime/pyodide.js";
import { START_LIMIT } from "./limits.js";

/**
 * @typedef {object} Referee Python's, as far as it is needed here.
 * @prop {number} time_limit
 * @prop {number} most_kept
 * @prop {number} longest_answer
 * @prop {string} ended
 * @prop {(seconds: number) => string} no_answer
 */

export class Guests {
  /**
   * With the table that each is playing at. The one that has waited longest comes first.
   * @type {Map<string, {line: Line, table: number | null}>}
   */
  #running = new Map();
  #pieces;
  #referee;

  /** @param {Piece[]} pieces @param {Referee} referee */
  constructor(pieces, { time_limit, most_kept, longest_answer, ended, no_answer }) {
    this.#pieces = pieces;
    // Each look into Python is slow.
    this.#referee = { time_limit, most_kept, longest_answer, ended, no_answer };
  }

  /** @param {number} table @param {string} name @param {string} message @param {number} limits */
  async carry(table, name, message, limits) {
    if (!message) {
      this.#stop(name);
      return "{}";
    }
    const { time_limit, longest_answer, ended, no_answer } = this.#referee;
    const entrant = this.#running.get(name) ?? (await this.#start(table, name));
    entrant.table = table;
    try {
      const answer = await entrant.line.ask(message, time_limit * limits);
      return answer && answer.length < longest_answer ? answer : ended;
    } catch (error) {
      return error instanceof Silence ? no_answer(time_limit * limits) : ended;
    }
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
    if (idle && this.#running.size >= this.#referee.most_kept) this.#stop(idle[0]);
    const worker = new Worker(self.location.href);
    worker.addEventListener("error", (event) => event.preventDefault()); // Or it would be ours too.
    const entrant = { line: new Line(worker), table };
    this.#running.set(name, entrant);
    entrant.line.post({ role: "entrant", module: compiled });
    for (const piece of this.#pieces) if (piece.part === "library") entrant.line.post(piece);
    await entrant.line.reply(START_LIMIT).catch(() => {
      throw new Error("Python could not start for every bot");
    });
    return entrant;
  }

  /** @param {string} name */
  #stop(name) {
    this.#running.get(name)?.line.close();
    this.#running.delete(name);
  }
}
