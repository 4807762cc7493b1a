// The worker that deals a tournament. It carries Python's calls to a worker for each entrant.

/** @import { Piece } from "../../runtime/pieces.js" */
import { bootPyodide } from "../../runtime/pyodide.js";
import { Guests } from "../guests.js";

// Games at once. With more, the referee could not keep up.
const TABLES = 3;

/** @param {Piece[]} pieces @returns {Promise<import("../worker.js").Answerer>} */
export async function startReferee(pieces) {
  const { Referee } = (await bootPyodide()).pyimport("gofish.arena.referee");
  return async ({ order }) => {
    const referee = Referee(order);
    const { begin, step, progress } = referee;
    const guests = new Guests(pieces, referee);
    /** @type {Set<() => void>} */
    const waiting = new Set();
    let playing = 0;

    /** @param {number} table */
    async function playJob(table) {
      for (let call = step(table); call; ) {
        const [name, limits, message] = call.split("\n");
        call = step(table, await guests.carry(table, name, message, Number(limits)));
      }
      guests.leave(table);
    }

    /** @param {number} table */
    async function keepTable(table) {
      for (;;) {
        if (begin(table)) {
          playing++;
          await playJob(table);
          playing--;
          tellProgress();
          for (const wake of waiting) wake();
          waiting.clear();
        } else if (playing) {
          await new Promise((resolve) => waiting.add(() => resolve(undefined)));
        } else {
          return;
        }
      }
    }

    const tellProgress = () => self.postMessage({ news: JSON.stringify({ progress: progress() }) });
    setInterval(tellProgress, 1000); // It shows that the referee is alive, too.
    await Promise.all(Array.from({ length: TABLES }, (_, table) => keepTable(table)));
    return referee.results();
  };
}
