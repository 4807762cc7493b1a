// Opens and closes the page's dialogs.

/** @import { SheetName } from "../door.d.ts" */
import { send } from "../door/send.js";
import { mayTakeFocus } from "../features/embed/host.js";
import { byId, find, findAll } from "../page/dom.js";

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

export const openSheetName = () =>
  /** @type {SheetName | undefined} */ (find("dialog.sheet[open]")?.id);

export function closeSheets() {
  for (const { id } of findAll("dialog.sheet[open]")) dialog(id).close();
}

/** @param {string} id */
function present(id) {
  if (dialog(id).open) return;
  // Only the bare attribute opens a dialog without moving the focus.
  if (mayTakeFocus()) dialog(id).showModal();
  else dialog(id).open = true;
}

/** One sheet at a time, so that closing it leads back to the table. @param {SheetName | null} id */
export function turnTo(id) {
  if (id === openSheetName()) return;
  closeSheets();
  if (id) present(id);
}

/** Python opens a sheet. Without Python, the menu and the help still can. @param {SheetName} sheet */
export function askForSheet(sheet) {
  const running = !document.body.matches('[data-state="loading"], [data-state="error"]');
  if (running) send({ type: "open", sheet });
  else turnTo(sheet);
}

export const showQuestion = () => present("question");

export const hideQuestion = () => dialog("question").close();
