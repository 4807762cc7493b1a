// Opens and closes the page's dialogs.

import { byId, find, findAll } from "./dom.js";
import { mayTakeFocus } from "./host.js";

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

export const openSheetName = () => find("dialog.sheet[open]")?.id ?? "";

export function closeSheets() {
  for (const { id } of findAll("dialog.sheet[open]")) dialog(id).close();
}

/** One sheet at a time, so that closing it leads back to the table. @param {string} id Or "". */
export function turnTo(id) {
  if (id === openSheetName()) return;
  closeSheets();
  if (id && mayTakeFocus()) dialog(id).showModal();
}

/** @param {boolean} asked */
export function showQuestion(asked) {
  const question = dialog("question");
  if (asked && !question.open) {
    // Only the bare attribute opens a dialog without moving the focus.
    if (mayTakeFocus()) question.showModal();
    else question.open = true;
  }
  if (!asked && question.open) question.close();
}
