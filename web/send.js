// How any control sends Python a message, without knowing what carries it.

/** @import { Message } from "./door.d.ts" */
/** @typedef {(message: Message, revision?: number) => void} Send */

/** @type {Send} */
let carrier = () => {};

/** @param {Send} carry */
export function carryMessagesWith(carry) {
  carrier = carry;
}

/** With no revision, it answers the screen on show. @type {Send} */
export const send = (message, revision) => carrier(message, revision);
