// Carries what was being typed across a reload that came before Python had stored it.

/** @import { Message, Screen } from "../door.d.ts" */

const KEY = "gofish:unsent";
const FOR_A_DECK = ["write", "paste", "choose_for_deck"];

/** @param {Message[]} unanswered @param {Screen["sheet"]} sheet */
export function keepUnsent(unanswered, sheet) {
  /** @type {Message[]} */
  const typed = unanswered.flatMap((it) =>
    it.type === "code" ? { ...it, type: "unsent_code" } : [],
  );
  const edits = unanswered.filter(({ type }) => FOR_A_DECK.includes(type));
  if (edits.length && sheet?.name === "deck")
    typed.push({ type: "open_deck", deck: sheet.id }, ...edits);
  try {
    if (typed.length) sessionStorage.setItem(KEY, JSON.stringify(typed));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Where storage is blocked, nothing outlives a reload.
  }
}

/** @returns {Message[]} */
export function takeUnsent() {
  try {
    const typed = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    sessionStorage.removeItem(KEY);
    return typed;
  } catch {
    return [];
  }
}
