// Draws a whole screen.

/** @import { Screen } from "../door.d.ts" */
/** @import { Failure } from "../start/welcome.js" */
import { html } from "lit-html";
import { childrensScreen } from "../features/children/children.js";
import { questionDialog } from "../forms/question.js";
import { scene } from "../table/scene.js";
import { usualScreen } from "../table/table.js";
import { sheets } from "./sheets.js";

/** @param {Screen} screen @param {Failure} [failure] */
export const page = (screen, failure) => html`
  ${scene}
  ${screen.look.children ? childrensScreen(screen) : usualScreen(screen, failure)}
  ${sheets(screen)}
  ${questionDialog(screen.question)}`;
