// The worker that deals a tournament. It carries Python's calls to a worker for each entrant.

import { bootPyodide } from "../../runtime/pyodide.js";
import { Guests } from "./guests.js";
import { librariesOf } from "./library.js";

// Jobs at once, so that the referee always has an answer to work on.
const TABLES = 6;

/** @param {import("../worker.js").Start} start @returns {Promise<import("../worker.js").Answerer>} */
export async function startReferee({ translations }) {
  const pyodide = await bootPyodide();
  const { Referee } = pyodide.pyimport("gofish.arena.referee");
  const libraries = librariesOf(pyodide);
  return async ({ order, language }) => {
    const referee = Referee(order, language, translations);
    const { begin, step, news } = referee;
    const guests = new Guests(libraries, referee);
    /** @type {Set<() => void>} */
    const waiting = new Set();
    let playing = 0;

    /** @param {number} table */
    async function playJob(table) {
      for (let call = step(table); call; ) {
        const [name, limits, message] = call.split("\n");
        call = step(table, await guests.carry(name, message, Number(limits)));
      }
    }

    /** @param {number} table */
    async function keepTable(table) {
      for (;;) {
        if (begin(table)) {
          playing++;
          await playJob(table);
          playing--;
          for (const wake of waiting) wake();
          waiting.clear();
        } else if (playing) {
          await new Promise((resolve) => waiting.add(() => resolve(undefined)));
        } else {
          return;
        }
      }
    }

    // It shows that the referee is alive, too.
    setInterval(() => self.postMessage({ news: news(guests.awaited) }), 1000);
    await Promise.all(Array.from({ length: TABLES }, (_, table) => keepTable(table)));
    return referee.results();
  };
}
