// A first visitor's hand, which the build has had Python deal, shown before Python is up.

/** @import { Board, Screen } from "../door.d.ts" */
/** @import { TabStorage } from "../door/storage.js" */
import { parameters, replaceEntry } from "../door/address.js";
import { isForgetful } from "../features/embed/host.js";
import { texts } from "../page/labels.js";
import { build } from "./build.js";

/** @typedef {{number: number, revision: number, screen: Screen}} Opening */

/** @param {TabStorage} storage @returns {Opening | null} */
export function pickOpening(storage) {
  const { screen, group_labels, looks, without_storage, with_forgetful_storage } = texts.opening;
  const given = Object.entries(parameters());
  const changes = given
    .filter(([key]) => Object.hasOwn(looks, key))
    .map(([key, value]) => new Map(Object.entries(looks[key])).get(value));
  const isFirstVisit = storage.read().size === 0;
  const namesATable = given.some(([key]) => build.other_tables.includes(key));
  if (!isFirstVisit || namesATable || changes.includes(undefined)) return null;

  // The history entry keeps the pick, so that trying a broken download again brings the same hand.
  const pick = history.state?.opening ?? crypto.getRandomValues(new Uint32Array(1))[0];
  replaceEntry({ opening: pick });
  const { number, groups } = build.openings[pick % build.openings.length];
  const look = Object.assign({ ...screen.look }, ...changes.map((each) => each?.look));
  /** @type {Board} */
  const board = Object.assign({ ...screen.board }, ...changes.map((each) => each?.board));
  board.hand = groups.map((cards) => {
    const rank = cards[0].slice(0, -1);
    return { rank, cards, label: group_labels[look.deck][rank][cards.length - 1] };
  });
  const warnings = isForgetful ? with_forgetful_storage : [];
  const notices = storage.isBlocked() ? without_storage : warnings;
  return {
    number,
    revision: screen.revision,
    screen: { ...screen, state: "loading", revision: 0, look, board, notices },
  };
}
