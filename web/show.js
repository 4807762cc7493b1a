// Puts a screen on the page, and keeps motion and focus continuous across the change.

/** @import { Reply, Screen } from "./types.js" */
import { render } from "lit-html";
import { prepareMotion } from "./animate.js";
import { setClock } from "./clock.js";
import { showQuestion, turnTo } from "./dialogs.js";
import { byId } from "./dom.js";
import { fitHand } from "./fit.js";
import { keepFocus } from "./focus.js";
import { useDeck } from "./render/cards.js";
import { page } from "./render/page.js";

/** @type {Screen} */
let shown;

export const current = () => shown;

/** @param {Screen} screen @param {Partial<Reply>} [reply] */
export function show(screen, { flights = [], flightTime = 0, sheet = null } = {}) {
  const restoreFocus = keepFocus();
  const sameDeal = screen.board?.deal === shown?.board?.deal;
  const playMotion = prepareMotion(flights, flightTime, sameDeal);
  useDeck(screen.look.cards);
  render(page(screen), byId("app"));
  shown = screen;
  document.documentElement.dataset.theme = screen.look.theme;
  document.body.dataset.cards = screen.look.cards;
  document.body.dataset.state = screen.state;
  fitHand();
  setClock(screen.board?.clock);
  showQuestion(screen.question !== null);
  if (sheet !== null) turnTo(sheet);
  restoreFocus();
  playMotion();
}
