// Keeps a reply from undoing what has been typed since the message that it answers.

import { noChange } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { forgetCopies } from "../../forms/copy-box.js";

/** The box that was last typed in, until something else is done. */
let typedIn = "";

for (const type of ["click", "paste"]) {
  document.addEventListener(
    type,
    ({ target }) => {
      if (!(target instanceof Element && target.id === typedIn) || type === "paste") typedIn = "";
    },
    true,
  );
}

/** What to bind to a box's value. @param {string} id @param {string} text */
export const unlessTyping = (id, text) => (id === typedIn ? noChange : live(text));

/** An input handler. @param {(text: string) => void} report */
export const typing =
  (report) =>
  (/** @type {Event} */ { target }) => {
    const { id, value } = /** @type {HTMLInputElement} */ (target);
    typedIn = id;
    forgetCopies();
    report(value);
  };
