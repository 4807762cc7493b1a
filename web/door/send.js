// How any control sends Python a message, without knowing what carries it: see `main.js`.

/** @import { Board, Message } from "../door.d.ts" */
/** @typedef {(message: Message, revision?: number) => void} Send */

/** @type {Send} */
let carrier = () => {};

/** @param {Send} carry */
export function carryMessagesWith(carry) {
  carrier = carry;
}

/** With no revision, it answers the screen on show. @type {Send} */
export const send = (message, revision) => carrier(message, revision);

/**
 * Picking a rank asks for it, or hands it over while cards are wanted.
 * @param {string} rank @param {Board["wanted"] | undefined} wanted @param {number} [revision]
 */
export const pickRank = (rank, wanted, revision) =>
  send({ type: wanted ? "give" : "ask", rank }, revision);
