// How far the pupil has come: the step, the goals reached, and the last result against each rival.

/** @import { Terms } from "../controls.js" */
import { keep, recall } from "../kept.js";

export class Progress {
  step = 0;
  /** @type {number[]} */
  reached = [];
  /** By table and then by rival, the share of each deal. @type {Record<string, Record<string, number[]>>} */
  last = {};

  async recall() {
    Object.assign(this, await recall("lesson"));
  }

  /** @param {number} step */
  goTo(step) {
    this.step = step;
    this.#keep();
  }

  /** @param {number} step */
  reach(step) {
    this.reached = [...new Set([...this.reached, step])];
    this.#keep();
  }

  /** @param {Terms} terms */
  lastAt({ rules, players }) {
    this.last[`${rules} ${players}`] ??= {};
    return this.last[`${rules} ${players}`];
  }

  /** @param {Terms} terms @param {string} rival @param {number[]} shares */
  note(terms, rival, shares) {
    this.lastAt(terms)[rival] = shares;
    this.#keep();
  }

  #keep() {
    keep("lesson", { ...this });
  }
}
