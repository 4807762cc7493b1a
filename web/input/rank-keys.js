// The keys that name a rank: its spelling, or the numeral or letter that its cards show.

import { pickRank } from "../door/send.js";
import { current } from "../page/show.js";

const SECOND_DIGIT = 600; // Milliseconds that a 1 waits, where 10 to 13 are other cards.
/** @type {Record<string, string>} */
const SPELLINGS = {
  ...Object.fromEntries([..."A23456789JQK"].map((rank) => [rank, rank])),
  ...Object.fromEntries(["10", "1", "0", "T"].map((key) => [key, "10"])),
};

let waiting = 0;

function signs() {
  const faces = Object.entries(current().look.faces);
  return Object.fromEntries(faces.flatMap(([rank, { sign }]) => (sign ? [[sign, rank]] : [])));
}

function letters() {
  const byRank = Object.entries(current().look.letters);
  return Object.fromEntries(byRank.map(([rank, letter]) => [letter, rank]));
}

/** @param {string} symbol */
export const isOnACard = (symbol) => symbol in signs();

/** @param {string} symbol @param {string} before The key before it. */
export function typeRank(symbol, before) {
  /** @type {Record<string, string | undefined>} */
  const ranks = { ...SPELLINGS, ...letters(), ...signs() };
  const oneIsTen = ranks["1"] === ranks["10"];
  if (oneIsTen && before + symbol === "10") return; // The 1 has already asked for tens.
  const rank = (waiting && ranks[before + symbol]) || ranks[symbol];
  const mayGoOn = symbol === "1" && !oneIsTen && !waiting;
  clearTimeout(waiting);
  waiting = 0;
  if (!rank) return;
  const { board, revision } = current();
  const name = () => {
    waiting = 0;
    pickRank(rank, board?.wanted, revision);
  };
  if (mayGoOn) waiting = window.setTimeout(name, SECOND_DIGIT);
  else name();
}
