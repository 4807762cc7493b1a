// The referee's end of the entrants' workers: starts them, calls them, and ends them.

import { Line, Silence } from "../../runtime/line.js";
import { compiled } from "../../runtime/pyodide.js";
import { START_LIMIT } from "../limits.js";

const SLOW_ANSWER = 2000; // Milliseconds.

/**
 * @typedef {object} Referee Python's, as far as it is needed here.
 * @prop {number} time_limit
 * @prop {number} longest_answer
 * @prop {string} ended
 * @prop {(seconds: number) => string} no_answer
 */

export class Guests {
  /** Each stays for every round, since starting a Python takes longer than a job. @type {Map<string, Line>} */
  #running = new Map();
  /** Those that owe an answer, and since when. @type {Map<string, number>} */
  #asked = new Map();
  /** The last that ran out of time, until it next makes a request in time. */
  #stuck = "";
  #libraries;
  #referee;

  /** @param {import("./library.js").Libraries} libraries @param {Referee} referee */
  constructor(libraries, { time_limit, longest_answer, ended, no_answer }) {
    this.#libraries = libraries;
    // Each look into Python is slow.
    this.#referee = { time_limit, longest_answer, ended, no_answer };
  }

  /** The name of one that is keeping the others waiting, if any is. */
  get awaited() {
    const [name = this.#stuck] =
      [...this.#asked].find(([, since]) => Date.now() - since > SLOW_ANSWER) ?? [];
    return name;
  }

  /** @param {string} name @param {string} message @param {number} limits */
  async carry(name, message, limits) {
    if (!message) {
      this.#running.get(name)?.close();
      this.#running.delete(name);
      return "{}";
    }
    const { time_limit, longest_answer, ended, no_answer } = this.#referee;
    const line = this.#running.get(name) ?? (await this.#start(name));
    this.#asked.set(name, Date.now());
    try {
      const answer = await line.ask(message, time_limit * limits);
      if (name === this.#stuck && limits === 1) this.#stuck = "";
      return answer && answer.length < longest_answer ? answer : ended;
    } catch (error) {
      if (!(error instanceof Silence)) return ended;
      this.#stuck = name;
      return no_answer(time_limit * limits);
    } finally {
      this.#asked.delete(name);
    }
  }

  /** @param {string} name */
  async #start(name) {
    const worker = new Worker(self.location.href);
    worker.addEventListener("error", (event) => event.preventDefault()); // Or it would be ours too.
    const line = new Line(worker);
    this.#running.set(name, line);
    line.post({ role: "entrant", module: compiled, libraries: this.#libraries });
    await line.reply(START_LIMIT).catch(({ message }) => {
      throw new Error(`Python could not start for every bot: ${message}`);
    });
    return line;
  }
}
